#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char cells[1601];
static int W, H;

/* The left hand from E to S walks the right hand's route backwards. */
static int left_hand(int from, int to, int inward) {
  int pos = from + inward, v = inward, steps = 2;
  while (pos != to) {
    int side;
    if (v == 1) side = -W;
    else if (v == -1) side = W;
    else if (v == W) side = 1;
    else side = -1;
    if (cells[pos + side] != '#') v = side;
    else if (cells[pos + v] == '#') {
      v = cells[pos - side] != '#' ? -side : -v;
    }
    pos += v;
    ++steps;
  }
  return steps;
}

static int way_in(int pos) {
  if (pos < W) return W;
  if (pos / W == H - 1) return -W;
  return pos % W == 0 ? 1 : -1;
}

static int shortest(int s, int e) {
  int *queue = malloc(W * H * sizeof(int));
  int *len = calloc(W * H, sizeof(int));
  const int offs[] = {1, -1, W, -W};
  int n = 1, answer;
  queue[0] = s + way_in(s);
  len[s] = 1;
  len[queue[0]] = 2;
  for (int i = 0; i < n && len[e] == 0; ++i) {
    for (int k = 0; k < 4; ++k) {
      int p = queue[i] + offs[k];
      if (cells[p] == '#' || len[p] > 0) continue;
      len[p] = len[queue[i]] + 1;
      queue[n++] = p;
    }
  }
  answer = len[e];
  free(queue);
  free(len);
  return answer;
}

int main(void) {
  int total;
  if (scanf("%d", &total) != 1) return 0;
  for (; total > 0; --total) {
    scanf("%d %d", &W, &H);
    for (int i = 0; i < H; ++i) scanf("%40s", cells + i * W);
    int s = strchr(cells, 'S') - cells;
    int e = strchr(cells, 'E') - cells;
    int a = left_hand(s, e, way_in(s));
    int b = left_hand(e, s, way_in(e));
    printf("%d %d %d\n", a, b, shortest(s, e));
  }
  return 0;
}
