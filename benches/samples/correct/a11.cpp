#include <stdio.h>
int wall[40][40], W, H, X0, Y0, X1, Y1;
struct node { int x, y, t; } que[1700];
int mv[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
inline bool blocked(int x, int y) { return x < 0 || y < 0 || x >= W || y >= H || wall[x][y] == 1; }
template <int K> int sim() {
  node a = {X0, Y0, 1};
  int d = 0;
  while (!(a.x == X1 && a.y == Y1)) {
    for (d = (d + 4 - K) % 4; blocked(a.x + mv[d][0], a.y + mv[d][1]); d = (d + 4 + K) % 4) {}
    a.x += mv[d][0]; a.y += mv[d][1]; a.t++;
  }
  return a.t;
}
int main() {
  int N; char buf[64];
  scanf("%d", &N);
  while (N--) {
    scanf("%d%d", &W, &H);
    for (int y = 0; y < H; y++) {
      scanf("%s", buf);
      for (int x = 0; x < W; x++) {
        wall[x][y] = buf[x] == '#' ? 1 : 0;
        if (buf[x] == 'S') X0 = x, Y0 = y;
        else if (buf[x] == 'E') X1 = x, Y1 = y;
      }
    }
    int l = sim<1>(), r = sim<-1>(), f = 0, b = 1;
    que[0] = {X0, Y0, 1};
    for (; que[f].x != X1 || que[f].y != Y1; f++)
      for (int i = 0; i < 4; i++) {
        node v = {que[f].x + mv[i][0], que[f].y + mv[i][1], que[f].t + 1};
        if (!blocked(v.x, v.y)) wall[v.x][v.y] = 1, que[b++] = v;
      }
    printf("%d %d %d\n", l, r, que[f].t);
  }
}
