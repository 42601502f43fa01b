#include <iostream>
#include <string>
using namespace std;

int main()
{
    int mazes;
    cin >> mazes;
    for (int m = 0; m < mazes; m++) {
        int cols, rows, startR, startC, endR, endC;
        cin >> cols >> rows;
        char grid[42][42];
        int num[42][42];
        for (int r = 0; r < 42; r++)
            for (int c = 0; c < 42; c++) { grid[r][c] = '#'; num[r][c] = 5000; }
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++) {
                cin >> grid[r][c];
                if (grid[r][c] == 'S') { startR = r; startC = c; }
                if (grid[r][c] == 'E') { endR = r; endC = c; }
            }
        cout << "start " << startR << "," << startC << endl;
        for (int hand = 1; hand <= 3; hand += 2) {
            int r = startR, c = startC, dir = 0, steps = 1;
            while (r != endR && c != endC) {
                dir = (dir + 4 - hand) % 4;
                while (true) {
                    if (dir == 0 && grid[r-1][c] != '#') { r--; break; }
                    if (dir == 1 && grid[r][c+1] != '#') { c++; break; }
                    if (dir == 2 && grid[r+1][c] != '#') { r++; break; }
                    if (dir == 3 && grid[r][c-1] != '#') { c--; break; }
                    dir = (dir + hand) % 4;
                }
                steps++;
            }
            cout << steps << " ";
        }
        num[startR][startC] = 1;
        for (int k = 1; num[endR][endC] == 5000; k++)
            for (int r = 1; r <= rows; r++)
                for (int c = 1; c <= cols; c++)
                    if (grid[r][c] != '#' && num[r][c] == 5000)
                        if (num[r-1][c] == k || num[r+1][c] == k || num[r][c-1] == k || num[r][c+1] == k)
                            num[r][c] = k + 1;
        cout << num[endR][endC] << endl;
    }
    return 0;
}
