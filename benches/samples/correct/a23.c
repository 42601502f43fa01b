#include <stdio.h>
#include <string.h>
const int D[5] = {-1, 0, 1, 0, -1};
char z[64][64];
int R, C, top, qr[2000], qc[2000], qn[2000];
int solid(int r, int c) { return r < 0 || c < 0 || r >= R || c >= C || z[r][c] == '#'; }
void push(int r, int c, int n) {
  if (solid(r, c)) return;
  if (z[r][c] != 'E') z[r][c] = '#';
  qr[top] = r; qc[top] = c; qn[top++] = n;
}
void stroll(int r, int c, int turn) {
  int d = 0, n = 1;
look:
  if (solid(r + D[d], c + D[d + 1])) { d = (d + turn) & 3; goto look; }
  r += D[d]; c += D[d + 1]; n++;
  d = (d - turn) & 3;
  if (z[r][c] != 'E') goto look;
  printf("%d ", n);
}
int main(void) {
  int i, d, r, c;
  scanf("%*d");
  while (scanf("%d%d", &C, &R) == 2) {
    for (i = 0; i < R; i++) {
      scanf("%s", z[i]);
      if (strchr(z[i], 'S')) r = i, c = strchr(z[i], 'S') - z[i];
    }
    stroll(r, c, 1); stroll(r, c, -1);
    top = 0; push(r, c, 1);
    for (i = 0; z[qr[i]][qc[i]] != 'E'; i++)
      for (d = 0; d < 4; d++) push(qr[i] + D[d], qc[i] + D[d + 1], qn[i] + 1);
    printf("%d\n", qn[i]);
  }
  return 0;
}
