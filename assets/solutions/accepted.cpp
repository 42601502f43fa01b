// Walks each hand round the maze, then searches breadth first.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

const int DOWN[4] = {-1, 0, 1, 0}, RIGHT[4] = {0, 1, 0, -1};  // clockwise from up

int width, height, start_row, start_col;
std::vector<std::string> rows;

bool is_open(int row, int col) {
    return row >= 0 && row < height && col >= 0 && col < width && rows[row][col] != '#';
}

// `turn` is the quarter turns clockwise to the hand's side: 3 for left, 1 for right.
int follow(int turn) {
    int row = start_row, col = start_col, count = 1;
    int heading = row == 0 ? 2 : row == height - 1 ? 0 : col == 0 ? 1 : 3;
    while (rows[row][col] != 'E') {
        heading = (heading + turn) % 4;
        while (!is_open(row + DOWN[heading], col + RIGHT[heading])) heading = (heading + 4 - turn) % 4;
        row += DOWN[heading];
        col += RIGHT[heading];
        count++;
    }
    return count;
}

int shortest() {
    std::vector<int> counts(width * height, 0);
    std::queue<int> waiting;
    waiting.push(start_row * width + start_col);
    counts[waiting.front()] = 1;
    for (; !waiting.empty(); waiting.pop()) {
        int here = waiting.front();
        if (rows[here / width][here % width] == 'E') return counts[here];
        for (int way = 0; way < 4; way++) {
            int row = here / width + DOWN[way], col = here % width + RIGHT[way];
            if (is_open(row, col) && counts[row * width + col] == 0) {
                counts[row * width + col] = counts[here] + 1;
                waiting.push(row * width + col);
            }
        }
    }
    return 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(0);
    int mazes = 0;
    std::cin >> mazes;
    while (mazes--) {
        std::cin >> width >> height;
        rows.resize(height);
        for (int row = 0; row < height; row++) {
            std::cin >> rows[row];
            if (rows[row].find('S') != std::string::npos) start_row = row, start_col = rows[row].find('S');
        }
        std::cout << follow(3) << ' ' << follow(1) << ' ' << shortest() << '\n';
    }
}
