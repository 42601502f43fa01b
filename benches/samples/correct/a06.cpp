#include <deque>
#include <iostream>
#include <string>
#include <vector>

enum Heading { North, East, South, West };
struct Point {
    int row, col;
    Point towards(int heading) const {
        return {row + (heading == South) - (heading == North), col + (heading == East) - (heading == West)};
    }
};

class Maze {
public:
    explicit Maze(std::istream& in) {
        in >> width_ >> height_;
        rows_.resize(height_);
        for (int r = 0; r < height_; ++r) {
            in >> rows_[r];
            if (rows_[r].find('S') != std::string::npos) start_ = {r, int(rows_[r].find('S'))};
        }
    }
    int follow(const std::vector<int>& preferences) const {
        Point here = start_;
        int heading = North, squares = 1;
        while (!isOpen(here.towards(heading))) ++heading;
        while (!isExit(here)) {
            for (int turn : preferences) {
                if (isOpen(here.towards((heading + turn) % 4))) {
                    heading = (heading + turn) % 4;
                    break;
                }
            }
            here = here.towards(heading);
            ++squares;
        }
        return squares;
    }
    int shortest() const {
        std::vector<std::vector<bool>> seen(height_, std::vector<bool>(width_));
        std::deque<std::pair<Point, int>> todo{{start_, 1}};
        for (; !isExit(todo.front().first); todo.pop_front()) {
            for (int heading = North; heading <= West; ++heading) {
                Point next = todo.front().first.towards(heading);
                if (isOpen(next) && !seen[next.row][next.col]) {
                    seen[next.row][next.col] = true;
                    todo.push_back({next, todo.front().second + 1});
                }
            }
        }
        return todo.front().second;
    }
private:
    bool isExit(Point p) const { return rows_[p.row][p.col] == 'E'; }
    bool isOpen(Point p) const {
        return p.row >= 0 && p.col >= 0 && p.row < height_ && p.col < width_ && rows_[p.row][p.col] != '#';
    }
    int width_, height_;
    std::vector<std::string> rows_;
    Point start_;
};

int main() {
    int count;
    std::cin >> count;
    while (count-- > 0) {
        const Maze maze(std::cin);
        std::cout << maze.follow({3, 0, 1, 2}) << ' ' << maze.follow({1, 0, 3, 2}) << ' ' << maze.shortest() << '\n';
    }
}
