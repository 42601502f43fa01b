#include <stdio.h>
int main()
{
    int t, w, h, x, y, k, sx, sy, ex, ey;
    char s[50];
    scanf("%d", &t);
    while (t--) {
        int a[42][42] = {{0}};
        scanf("%d%d", &w, &h);
        for (y = 1; y <= h; y++) {
            scanf("%s", s + 1);
            for (x = 1; x <= w; x++) {
                if (s[x] != '#') a[x][y] = 1;
                if (s[x] == 'S') { sx = x; sy = y; }
                if (s[x] == 'E') { ex = x; ey = y; }
            }
        }
        for (k = 1; k > -2; k -= 2) {
            int dx = a[sx+1][sy] - a[sx-1][sy], dy = a[sx][sy+1] - a[sx][sy-1], n = 1;
            for (x = sx, y = sy; x != ex || y != ey; x += dx, y += dy, n++) {
                int hx = k * dy, hy = -k * dx;
                if (a[x+hx][y+hy]) { dx = hx; dy = hy; }
                else if (a[x+dx][y+dy]) continue;
                else if (a[x-hx][y-hy]) { dx = -hx; dy = -hy; }
                else { dx = -dx; dy = -dy; }
            }
            printf("%d ", n);
        }
        a[sx][sy] = 2;
        for (k = 2; a[ex][ey] == 1; k++)
            for (x = 1; x <= w; x++)
                for (y = 1; y <= h; y++)
                    if (a[x][y] == 1 && (a[x-1][y] == k || a[x+1][y] == k || a[x][y-1] == k || a[x][y+1] == k))
                        a[x][y] = k + 1;
        printf("%d\n", a[ex][ey] - 1);
    }
    return 0;
}
