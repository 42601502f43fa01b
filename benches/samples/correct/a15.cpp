#include <iostream>
#include <string>
std::string land[40];
int cols, rows;
bool isWall(int r, int c) { return r < 0 || r >= rows || c < 0 || c >= cols || land[r][c] == '#'; }
struct Robot {
    int r, c, dr, dc, squares;
    void turn(bool left) { int t = dr; dr = left ? -dc : dc; dc = left ? t : -t; }
    bool facingWall() { return isWall(r + dr, c + dc); }
    void step() { r += dr; c += dc; ++squares; }
    int escape(bool left) {
        while (land[r][c] != 'E') {
            turn(left);
            while (facingWall()) turn(!left);
            step();
        }
        return squares;
    }
};
int wave(int r0, int c0) {
    int mark[42][42] = {};
    mark[r0 + 1][c0 + 1] = 1;
    for (int k = 1;; ++k)
        for (int r = 1; r <= rows; ++r)
            for (int c = 1; c <= cols; ++c) {
                if (mark[r][c] || isWall(r - 1, c - 1)) continue;
                if (mark[r-1][c] == k || mark[r+1][c] == k || mark[r][c-1] == k || mark[r][c+1] == k) {
                    if (land[r - 1][c - 1] == 'E') return k + 1;
                    mark[r][c] = k + 1;
                }
            }
}
int main() {
    int left;
    for (std::cin >> left; left > 0; --left) {
        std::cin >> cols >> rows;
        Robot a{};
        for (int r = 0; r < rows; ++r) {
            std::cin >> land[r];
            for (int c = 0; c < cols; ++c)
                if (land[r][c] == 'S') a = {r, c, (r == 0) - (r == rows - 1), (c == 0) - (c == cols - 1), 1};
        }
        Robot b = a, c = a;
        std::cout << a.escape(true) << " " << b.escape(false) << " " << wave(c.r, c.c) << "\n";
    }
}
