/* 玉米迷宫：下标从 1 开始，四周补一圈墙 */
#include <stdio.h>
#define MAXN 45
#define INF 99999

struct Point {
    int row, col;
};

int road[MAXN][MAXN], best[MAXN][MAXN];
struct Point start, goal;

/* 0 左，1 上，2 右，3 下 */
struct Point forward(struct Point p, int face) {
    switch (face) {
    case 0: p.col--; break;
    case 1: p.row--; break;
    case 2: p.col++; break;
    case 3: p.row++; break;
    }
    return p;
}

int follow(struct Point p, int face, int hand) {
    int k;
    if (p.row == goal.row && p.col == goal.col) return 1;
    for (k = 1; k >= -2; k--) {
        int next_face = (face + k * hand + 8) % 4;
        struct Point q = forward(p, next_face);
        if (road[q.row][q.col]) return follow(q, next_face, hand) + 1;
    }
    return 0;
}

/* 最短路 */
void spread(void) {
    struct Point line[2000];
    int front = 0, rear = 0, face;
    line[rear++] = start;
    best[start.row][start.col] = 1;
    while (front != rear) {
        struct Point p = line[front++];
        for (face = 0; face <= 3; face++) {
            struct Point q = forward(p, face);
            if (!road[q.row][q.col] || best[q.row][q.col] != INF) continue;
            best[q.row][q.col] = best[p.row][p.col] + 1;
            line[rear++] = q;
        }
    }
}

int main(void) {
    int cases, n, width, height, r, c;
    char ch;
    scanf("%d", &cases);
    for (n = 1; n <= cases; n++) {
        scanf("%d%d", &width, &height);
        for (r = 0; r < MAXN; r++) {
            for (c = 0; c < MAXN; c++) {
                road[r][c] = 0;
                best[r][c] = INF;
            }
        }
        for (r = 1; r <= height; r++) {
            for (c = 1; c <= width; c++) {
                scanf(" %c", &ch);
                if (ch != '#') road[r][c] = 1;
                if (ch == 'S') { start.row = r; start.col = c; }
                if (ch == 'E') { goal.row = r; goal.col = c; }
            }
        }
        spread();
        /* 起点只有一条路，朝向随意 */
        printf("%d ", follow(start, 0, -1));
        printf("%d ", follow(start, 0, 1));
        printf("%d\n", best[goal.row][goal.col]);
    }
    return 0;
}
