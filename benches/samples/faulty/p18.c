#include <stdio.h>
#include <string.h>
char a[44][44];
int dis[44][44];
int fx[4] = {-1, 0, 1, 0}, fy[4] = {0, 1, 0, -1};
int hand(int x, int y, int k)
{
    int f = 0, n = 1;
    while (a[x][y] != 'E') {
        f = (f + k) % 4;
        while (a[x + fx[f]][y + fy[f]] == '#')
            f = (f + 4 - k) % 4;
        x += fx[f];
        y += fy[f];
        n++;
    }
    return n;
}
int bfs(int x, int y)
{
    int q[2000][2], f = 0, r = 1, i;
    memset(dis, 0, sizeof(dis));
    dis[x][y] = 1;
    while (a[x][y] != 'E') {
        for (i = 0; i < 4; i++) {
            int u = x + fx[i], v = y + fy[i];
            if (a[u][v] != '#' && dis[u][v] == 0) {
                dis[u][v] = dis[x][y] + 1;
                q[r][0] = u; q[r][1] = v; r++;
            }
        }
        f++;
        x = q[f][0]; y = q[f][1];
    }
    return dis[x][y];
}
int main()
{
    int t, w, h, i, j, x = 1, y = 1;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &w, &h);
        memset(a, '#', sizeof(a));
        for (i = 1; i <= h; i++)
            for (j = 1; j <= w; j++) {
                scanf("%c", &a[i][j]);
                if (a[i][j] == 'S') { x = i; y = j; }
            }
        printf("%d %d %d\n", hand(x, y, 3), hand(x, y, 1), bfs(x, y));
    }
    return 0;
}
