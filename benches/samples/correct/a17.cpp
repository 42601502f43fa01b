#include <cstdio>
#include <cstring>
int main() {
    const char *ring[2] = {"WNESWNE", "ENWSENW"};
    int T; scanf("%d", &T);
    while (T--) {
        int w, h, sy, sx; char m[42][42];
        memset(m, '#', sizeof m);
        scanf("%d%d", &w, &h);
        for (int y = 1; y <= h; y++) for (int x = 1; x <= w; x++) {
            do m[y][x] = getchar(); while (m[y][x] <= ' ');
            if (m[y][x] == 'S') sy = y, sx = x;
        }
        for (const char *o : ring) {
            int y = sy, x = sx, n = 1; char f = 'N';
            while (m[y][x] != 'E')
                for (const char *p = strchr(o + 1, f) - 1;; p++) {
                    int ny = y + (*p == 'S') - (*p == 'N'), nx = x + (*p == 'E') - (*p == 'W');
                    if (m[ny][nx] != '#') { y = ny; x = nx; f = *p; n++; break; }
                }
            printf("%d ", n);
        }
        int Y[1601] = {sy}, X[1601] = {sx}, N[1601] = {1}, lo = 0, hi = 1, res = 0;
        for (; !res; lo++) for (int k = 1; k < 9; k += 2) {
            int y = Y[lo] + k / 3 - 1, x = X[lo] + k % 3 - 1;
            if (m[y][x] == 'E') res = N[lo] + 1;
            if (m[y][x] == '.') { m[y][x] = 0; Y[hi] = y; X[hi] = x; N[hi++] = N[lo] + 1; }
        }
        printf("%d\n", res);
    }
}
