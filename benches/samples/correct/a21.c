#include <stdio.h>
#include <stdlib.h>

typedef struct { int width, height, start; char *cells; } Maze;

/* The index of the open square in that direction, or -1. */
static int neighbour(const Maze *m, int at, int dir) {
    int x = at % m->width, y = at / m->width;
    switch (dir % 4) {
        case 0: y--; break;
        case 1: x++; break;
        case 2: y++; break;
        case 3: x--; break;
    }
    if (x < 0 || y < 0 || x == m->width || y == m->height) return -1;
    at = y * m->width + x;
    return m->cells[at] == '#' ? -1 : at;
}

static int follow(const Maze *m, int first, int then) {
    int at = m->start, dir = 0, count = 1;
    while (m->cells[at] != 'E') {
        dir += first;
        while (neighbour(m, at, dir) < 0) dir += then;
        at = neighbour(m, at, dir);
        count++;
    }
    return count;
}

static int shortest(const Maze *m) {
    int dist[1600] = {0}, queue[1600], head = 0, tail = 0, at = m->start;
    for (dist[at] = 1; m->cells[at] != 'E'; at = queue[head++]) {
        for (int dir = 0; dir < 4; dir++) {
            int to = neighbour(m, at, dir);
            if (to >= 0 && dist[to] == 0) { dist[to] = dist[at] + 1; queue[tail++] = to; }
        }
    }
    return dist[at];
}

int main(void) {
    int cases;
    Maze m;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases-- && scanf("%d %d", &m.width, &m.height) == 2) {
        m.cells = malloc(m.width * m.height);
        for (int i = 0; i < m.width * m.height; i++) {
            scanf(" %c", &m.cells[i]);
            if (m.cells[i] == 'S') m.start = i;
        }
        printf("%d %d %d\n", follow(&m, 3, 1), follow(&m, 1, 3), shortest(&m));
        free(m.cells);
    }
    return 0;
}
