#include <iostream>
#include <set>
#include <string>
#include <utility>
using namespace std;
string field[40];
int width, height;
int offY[4] = {1, 0, -1, 0};
int offX[4] = {0, 1, 0, -1};
int leftOrder[4][4] = {{1,0,3,2},{2,1,0,3},{3,2,1,0},{0,3,2,1}};
int rightOrder[4][4] = {{3,0,1,2},{0,1,2,3},{1,2,3,0},{2,3,0,1}};

char look(int y, int x) {
    return (y < 0 || x < 0 || y >= height || x >= width) ? '#' : field[y][x];
}
int run(int y, int x, int order[4][4]) {
    int facing = y == 0 ? 0 : x == 0 ? 1 : y == height - 1 ? 2 : 3;
    int squares = 1;
    while (look(y, x) != 'E') {
        for (int i = 0; i < 3; i++) {
            int f = order[facing][i];
            if (look(y + offY[f], x + offX[f]) != '#') {
                y += offY[f];
                x += offX[f];
                facing = f;
                squares++;
                break;
            }
        }
    }
    return squares;
}
int flood(int y, int x) {
    set<pair<int, int> > seen, now;
    now.insert(make_pair(y, x));
    for (int level = 1; ; level++) {
        set<pair<int, int> > later;
        for (auto p : now) {
            char ch = look(p.first, p.second);
            if (ch == 'E') return level;
            if (ch == '#' || !seen.insert(p).second) continue;
            for (int f = 0; f < 4; f++)
                later.insert(make_pair(p.first + offY[f], p.second + offX[f]));
        }
        now = later;
    }
}
int main() {
    int n, y, x;
    cin >> n;
    while (n--) {
        cin >> width >> height;
        for (int i = 0; i < height; i++) cin >> field[i];
        for (int i = 0; i < width * height; i++)
            if (field[i / width][i % width] == 'S') { y = i / width; x = i % width; }
        cout << run(y, x, leftOrder) << " " << run(y, x, rightOrder) << " " << flood(y, x) << "\n";
    }
}
