#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Maze {
public:
    int width, height, start;
    string cells;
    void load() {
        cin >> width >> height;
        cells = string(width, '#');
        for (int i = 0; i < height; ++i) {
            string row;
            cin >> row;
            cells += row;
        }
        cells += string(width, '#');
        start = cells.find('S');
    }
    int neighbour(int at, int way) {
        if (way == 0) return at - width;
        if (way == 2) return at + width;
        if (way == 1) return at % width == width - 1 ? 0 : at + 1;
        return at % width == 0 ? 0 : at - 1;
    }
    int hand(vector<int> order) {
        int at = start, way = 0, count = 1;
        while (cells[at] != 'E') {
            for (int turn : order) {
                int to = neighbour(at, (way + turn) % 4);
                if (cells[to] == '#') continue;
                at = to;
                way = (way + turn) % 4;
                break;
            }
            ++count;
        }
        return count;
    }
    int shortest() {
        vector<int> len(cells.size());
        deque<int> open(1, start);
        len[start] = 1;
        while (!open.empty()) {
            int at = open.back();
            open.pop_back();
            for (int way = 0; way < 4; ++way) {
                int to = neighbour(at, way);
                if (cells[to] != '#' && len[to] == 0) {
                    len[to] = len[at] + 1;
                    open.push_back(to);
                }
            }
        }
        return len[cells.find('E')];
    }
};

int main() {
    int n;
    cin >> n;
    while (n-- > 0) {
        Maze m;
        m.load();
        cout << m.hand({3, 0, 1, 2}) << " " << m.hand({1, 0, 3, 2}) << " " << m.shortest() << endl;
    }
}
