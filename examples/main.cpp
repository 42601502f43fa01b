// A solution with one fault, for cornmaze to find.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// The directions go clockwise: up, right, down, left.
const int DOWN[4] = {-1, 0, 1, 0};
const int RIGHT[4] = {0, 1, 0, -1};

int width, height;
vector<string> maze;

bool isOpen(int row, int col) {
    return row >= 0 && row < height && col >= 0 && col < width && maze[row][col] != '#';
}

int leftHand(int row, int col, int facing) {
    int squares = 1;
    while (maze[row][col] != 'E') {
        facing = (facing + 3) % 4;
        while (!isOpen(row + DOWN[facing], col + RIGHT[facing]))
            facing = (facing + 1) % 4;
        row += DOWN[facing];
        col += RIGHT[facing];
        squares++;
    }
    return squares;
}

int rightHand(int row, int col, int facing) {
    int squares = 1;
    while (maze[row][col] != 'E') {
        facing = (facing + 1) % 4;
        while (!isOpen(row + DOWN[facing], col + RIGHT[facing]))
            facing = (facing + 1) % 4;
        row += DOWN[facing];
        col += RIGHT[facing];
        squares++;
    }
    return squares;
}

int shortest(int startRow, int startCol) {
    vector<vector<int> > squares(height, vector<int>(width, 0));
    queue<pair<int, int> > waiting;
    squares[startRow][startCol] = 1;
    waiting.push(make_pair(startRow, startCol));
    while (!waiting.empty()) {
        int row = waiting.front().first, col = waiting.front().second;
        waiting.pop();
        if (maze[row][col] == 'E') return squares[row][col];
        for (int way = 0; way < 4; way++) {
            int nextRow = row + DOWN[way], nextCol = col + RIGHT[way];
            if (isOpen(nextRow, nextCol) && squares[nextRow][nextCol] == 0) {
                squares[nextRow][nextCol] = squares[row][col] + 1;
                waiting.push(make_pair(nextRow, nextCol));
            }
        }
    }
    return -1;
}

int main() {
    int mazes;
    cin >> mazes;
    while (mazes--) {
        cin >> width >> height;
        maze.resize(height);
        int row = 0, col = 0;
        for (int i = 0; i < height; i++) {
            cin >> maze[i];
            if (maze[i].find('S') != string::npos) {
                row = i;
                col = maze[i].find('S');
            }
        }
        int facing = row == 0 ? 2 : row == height - 1 ? 0 : col == 0 ? 1 : 3;
        cout << leftHand(row, col, facing) << " " << rightHand(row, col, facing) << " " << shortest(row, col) << endl;
    }
}
