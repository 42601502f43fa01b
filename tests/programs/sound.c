/* A solution in the style of real ones. Each `#if` is a fault that the tests switch on. */
#include <stdio.h>
#include <string.h>

#ifdef SHORT_ROWS
#define STRIDE 40
#else
#define STRIDE 48
#endif
#ifdef SMALL_QUEUE
#define SLOTS 8
#else
#define SLOTS 2048
#endif

char grid[48][STRIDE];
int steps[48][48], queue[SLOTS], width, height, start_row, start_col, best;
int down[4] = {-1, 0, 1, 0}, across[4] = {0, 1, 0, -1};

int is_open(int row, int col) {
#if defined WIDE_BOUND
    return row >= 0 && row <= height && col >= 0 && col < width && grid[row][col] != '#';
#elif defined LEFTOVERS
    return row >= 0 && col >= 0 && grid[row][col] != 0 && grid[row][col] != '#';
#else
    return row >= 0 && row < height && col >= 0 && col < width && grid[row][col] != '#';
#endif
}

int follow(int turn) {
    int row = start_row, col = start_col, count = 1;
    int way = row == 0 ? 2 : row == height - 1 ? 0 : col == 0 ? 1 : 3;
    while (grid[row][col] != 'E') {
        way = (way + turn) % 4;
        while (!is_open(row + down[way], col + across[way])) way = (way + 4 - turn) % 4;
        row += down[way], col += across[way], count++;
    }
    return count;
}

void backtrack(int row, int col, int count) {
    int way;
    if (!is_open(row, col) || steps[row][col]) return;
    if (grid[row][col] == 'E' && count < best) best = count;
    steps[row][col] = 1;
    for (way = 0; way < 4; way++) backtrack(row + down[way], col + across[way], count + 1);
    steps[row][col] = 0;
}

int shortest(void) {
    int head = 0, tail = 1, way;
    memset(steps, 0, sizeof steps);
#ifdef BACKTRACKING
    best = 9999;
    backtrack(start_row, start_col, 1);
    return best;
#endif
    queue[0] = start_row * 64 + start_col;
    steps[start_row][start_col] = 1;
    for (; head != tail; head = (head + 1) % SLOTS) {
        int row = queue[head] / 64, col = queue[head] % 64;
        if (grid[row][col] == 'E') return steps[row][col];
        for (way = 0; way < 4; way++) {
            int r = row + down[way], c = col + across[way];
            if (is_open(r, c) && !steps[r][c]) {
                steps[r][c] = steps[row][col] + 1;
                queue[tail] = r * 64 + c;
                tail = (tail + 1) % SLOTS;
            }
        }
    }
    return 0;
}

int main(void) {
    int mazes = 0, row, col;
#ifdef FROM_FILE
    freopen("in.txt", "r", stdin);
#endif
    scanf("%d", &mazes);
    while (mazes-- > 0) {
        scanf("%d %d", &width, &height);
        for (row = 0; row < height; row++) {
#ifdef BY_CHARACTER
            getchar();
            for (col = 0; col < width; col++) grid[row][col] = getchar();
            grid[row][width] = 0;
#else
            scanf("%s", grid[row]);
#endif
        }
        /* With no room for its terminator, a row runs on into the next. */
        for (row = 0; row < height; row++) {
            char *start = strchr(grid[row], 'S');
            if (start) {
                start_row = row, start_col = start - grid[row];
                break;
            }
        }
#ifdef OUT_OF_BOUNDS
        col = ((volatile int *)down)[width / width + 3];
#endif
        printf("%d %d %d\n", follow(3), follow(1), shortest());
    }
    return 0;
}
