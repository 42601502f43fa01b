#include <stdio.h>
char g[41][41], goal;
int w, h, cost[41][41];
#define FREE(r, c) ((r) >= 0 && (r) < h && (c) >= 0 && (c) < w && g[r][c] != '#')
int up(int, int), down(int, int), east(int, int), west(int, int);
/* Each tries its own way, and hands over clockwise at a wall. */
int up(int r, int c)   { return g[r][c] == goal ? 1 : FREE(r-1, c) ? 1 + west(r-1, c) : east(r, c); }
int east(int r, int c) { return g[r][c] == goal ? 1 : FREE(r, c+1) ? 1 + up(r, c+1) : down(r, c); }
int down(int r, int c) { return g[r][c] == goal ? 1 : FREE(r+1, c) ? 1 + east(r+1, c) : west(r, c); }
int west(int r, int c) { return g[r][c] == goal ? 1 : FREE(r, c-1) ? 1 + down(r, c-1) : up(r, c); }
void fill(int r, int c, int k) {
    if (FREE(r, c) && k < cost[r][c]) {
        cost[r][c] = k;
        fill(r, c+1, k+1); fill(r, c-1, k+1); fill(r+1, c, k+1); fill(r-1, c, k+1);
    }
}
int main(void) {
    int n, i, j, a, b, c, d;
    for (scanf("%d", &n); n; n--) {
        scanf("%d %d", &w, &h);
        for (i = 0; i < h; i++)
            for (scanf("%s", g[i]), j = 0; j < w; j++) {
                cost[i][j] = 2000;
                if (g[i][j] == 'S') a = i, b = j;
                if (g[i][j] == 'E') c = i, d = j;
            }
        goal = 'E'; printf("%d ", up(a, b));
        goal = 'S'; printf("%d ", up(c, d));
        fill(a, b, 1); printf("%d\n", cost[c][d]);
    }
    return 0;
}
