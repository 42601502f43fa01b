#include <cstdio>
typedef unsigned long long u64;
int main() {
    int games; scanf("%d", &games);
    while (games--) {
        int w, h, r[2], c[2]; char ch;
        u64 floor_[43] = {}, wet[43] = {};
        scanf("%d%d", &w, &h);
        for (int i = 1; i <= h; i++) for (int j = 1; j <= w; j++) {
            scanf(" %c", &ch);
            if (ch != '#') floor_[i] |= 1ULL << j;
            if (ch > '.') r[ch == 'E'] = i, c[ch == 'E'] = j;
        }
        for (int k = 0; k < 2; k++) {
            int i = r[k], j = c[k], di = 1, dj = 0, n = 1, t;
            while (i != r[!k] || j != c[!k])
                if (floor_[i + di] >> (j + dj) & 1) i += di, j += dj, n++, t = di, di = -dj, dj = t;
                else t = di, di = dj, dj = -t;
            printf("%d ", n);
        }
        int n = 1;
        for (wet[r[0]] = 1ULL << c[0]; !(wet[r[1]] >> c[1] & 1); n++) {
            u64 above = 0;
            for (int i = 1; i <= h; i++) {
                u64 old = wet[i];
                wet[i] = (old | old << 1 | old >> 1 | above | wet[i + 1]) & floor_[i];
                above = old;
            }
        }
        printf("%d\n", n);
    }
}
