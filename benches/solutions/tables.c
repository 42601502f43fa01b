#include <stdio.h>
#include <string.h>

char g[41][41];
int dist[41][41];
int qx[1600], qy[1600];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};
int w, h, sx, sy, sd;

int ok(int x, int y)
{
    return x >= 0 && x < h && y >= 0 && y < w && g[x][y] != '#';
}

int walk(int turn)
{
    int x = sx, y = sy, d = sd, cnt = 1;
    while (g[x][y] != 'E') {
        d = (d + turn + 4) % 4;
        while (!ok(x + dx[d], y + dy[d]))
            d = (d - turn + 4) % 4;
        x += dx[d];
        y += dy[d];
        cnt++;
    }
    return cnt;
}

int bfs(void)
{
    int head = 0, tail = 1, i;
    memset(dist, 0, sizeof(dist));
    qx[0] = sx;
    qy[0] = sy;
    dist[sx][sy] = 1;
    while (head < tail) {
        int x = qx[head], y = qy[head];
        head++;
        if (g[x][y] == 'E')
            return dist[x][y];
        for (i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (ok(nx, ny) && dist[nx][ny] == 0) {
                dist[nx][ny] = dist[x][y] + 1;
                qx[tail] = nx;
                qy[tail] = ny;
                tail++;
            }
        }
    }
    return -1;
}

int main(void)
{
    int t, i, j;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &w, &h);
        for (i = 0; i < h; i++) {
            scanf("%40s", g[i]);
            for (j = 0; j < w; j++)
                if (g[i][j] == 'S') {
                    sx = i;
                    sy = j;
                }
        }
        if (sx == 0) sd = 2;
        else if (sx == h - 1) sd = 0;
        else if (sy == 0) sd = 1;
        else sd = 3;
        printf("%d %d %d\n", walk(-1), walk(1), bfs());
    }
    return 0;
}
