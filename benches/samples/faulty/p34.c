#include <stdio.h>
#include <string.h>
int p[42][42], seen[42][42], min;
int mx[4] = {0, 1, 0, -1}, my[4] = {1, 0, -1, 0};

int lefthand(int x, int y, int d)
{
    if (p[x][y] == 9) return 1;
    for (d = d + 3; !p[x + mx[d % 4]][y + my[d % 4]]; d += 1);
    d %= 4;
    return 1 + lefthand(x + mx[d], y + my[d], d);
}
int righthand(int x, int y, int d)
{
    if (p[x][y] == 9) return 1;
    for (d = d + 1; !p[x + mx[d % 4]][y + my[d % 4]]; d += 3);
    d %= 4;
    return 1 + lefthand(x + mx[d], y + my[d], d);
}
void path(int x, int y, int n)
{
    int i;
    if (p[x][y] == 9) {
        if (n < min) min = n;
        return;
    }
    seen[x][y] = 1;
    for (i = 0; i < 4; i++)
        if (p[x + mx[i]][y + my[i]] && !seen[x + mx[i]][y + my[i]])
            path(x + mx[i], y + my[i], n + 1);
}
int main()
{
    int n, k, w, h, i, j, x, y;
    char line[100];
    scanf("%d", &n);
    for (k = 1; k < n; k++) {
        memset(p, 0, sizeof p);
        memset(seen, 0, sizeof seen);
        scanf("%d %d", &w, &h);
        for (i = 0; i < h; i++) {
            scanf("%s", line);
            for (j = 0; j < w; j++) {
                p[i + 1][j + 1] = line[j] == 'E' ? 9 : line[j] != '#';
                if (line[j] == 'S') { x = i + 1; y = j + 1; }
            }
        }
        min = 10000;
        path(x, y, 1);
        printf("%d %d %d\n", lefthand(x, y, 0), righthand(x, y, 0), min);
    }
    return 0;
}
