#include <stdio.h>
#define INF 100000
char t[50][50];
int W, H, val[50][50];
int ay[] = {-1, 0, 1, 0};
int ax[] = {0, 1, 0, -1};

int inside(int y, int x) {
  if (y < 0 || y >= H) return 0;
  if (x <= 0 || x >= W) return 0;
  return t[y][x] != '#';
}

int count(int y, int x, const int *pref) {
  int n, d = 0, i, e;
  for (n = 1; t[y][x] != 'E'; n++) {
    for (i = 0; i < 4; i++) {
      e = (d + pref[i]) % 4;
      if (inside(y + ay[e], x + ax[e])) { y += ay[e]; x += ax[e]; d = e; break; }
    }
  }
  return n;
}

int main(void) {
  int L[] = {3, 0, 1, 2}, R[] = {1, 0, 3, 2};
  int n, y, x, k, sy, sx, gy, gx, changed;
  scanf("%d", &n);
  while (n--) {
    scanf("%d%d", &W, &H);
    for (y = 0; y < H; y++) {
      scanf("%s", t[y]);
      for (x = 0; x < W; x++) {
        val[y][x] = INF;
        if (t[y][x] == 'S') { sy = y; sx = x; val[y][x] = 1; }
        if (t[y][x] == 'E') { gy = y; gx = x; }
      }
    }
    do {
      changed = 0;
      for (y = 0; y < H; y++) for (x = 0; x < W; x++) for (k = 0; k < 4; k++)
        if (inside(y + ay[k], x + ax[k]) && val[y + ay[k]][x + ax[k]] > val[y][x] + 1) {
          val[y + ay[k]][x + ax[k]] = val[y][x] + 1;
          changed = 1;
        }
    } while (changed);
    printf("%d %d %d\n", count(sy, sx, L), count(sy, sx, R), val[gy][gx]);
  }
  return 0;
}
