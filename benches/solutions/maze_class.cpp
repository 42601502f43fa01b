#include <iostream>
#include <string>
#include <utility>
#include <vector>

class Maze {
public:
    void read() {
        std::cin >> width >> height;
        rows.assign(height, "");
        for (int y = 0; y < height; ++y) {
            std::cin >> rows[y];
            if (rows[y].find('S') != std::string::npos) {
                startX = rows[y].find('S');
                startY = y;
            }
        }
    }

    int followWall(bool leftHand) const {
        int x = startX, y = startY;
        int vx = (x == 0) - (x == width - 1);
        int vy = (y == 0) - (y == height - 1);
        int visited = 1;
        while (at(x, y) != 'E') {
            rotate(vx, vy, leftHand);
            while (at(x + vx, y + vy) == '#') {
                rotate(vx, vy, !leftHand);
            }
            x += vx;
            y += vy;
            ++visited;
        }
        return visited;
    }

    // Fills the maze with walls, one layer at a time.
    int flood() {
        std::vector<std::pair<int, int> > layer(1, std::make_pair(startX, startY));
        for (int depth = 1; !layer.empty(); ++depth) {
            std::vector<std::pair<int, int> > next;
            for (size_t i = 0; i < layer.size(); ++i) {
                int x = layer[i].first, y = layer[i].second;
                if (at(x, y) == 'E') return depth;
                if (at(x, y) == '#') continue;
                rows[y][x] = '#';
                next.push_back(std::make_pair(x + 1, y));
                next.push_back(std::make_pair(x - 1, y));
                next.push_back(std::make_pair(x, y + 1));
                next.push_back(std::make_pair(x, y - 1));
            }
            layer = next;
        }
        return 0;
    }

private:
    int width = 0, height = 0, startX = 0, startY = 0;
    std::vector<std::string> rows;

    char at(int x, int y) const {
        if (x < 0 || y < 0 || x >= width || y >= height) return '#';
        return rows[y][x];
    }

    static void rotate(int &vx, int &vy, bool toLeft) {
        std::swap(vx, vy);
        if (toLeft) vy = -vy;
        else vx = -vx;
    }
};

int main() {
    int count;
    std::cin >> count;
    for (int i = 0; i < count; ++i) {
        Maze maze;
        maze.read();
        int left = maze.followWall(true);
        int right = maze.followWall(false);
        int shortest = maze.flood();
        std::cout << left << " " << right << " " << shortest << std::endl;
    }
}
