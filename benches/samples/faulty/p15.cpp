#include <iostream>
#include <string>
#include <vector>
using namespace std;
vector<string> corn;
vector<vector<int>> cost;
int w, h, answer;

bool freeCell(int y, int x) {
    return y >= 0 && y < h && x >= 0 && x < w && corn.at(y).at(x) != '#';
}
int stroll(int y, int x, string ring) {
    int at = 0, n = 1;
    while (corn[y][x] != 'E') {
        at = (at + 3) % 4;
        for (;; at = (at + 1) % 4) {
            char c = ring[at];
            int ny = y + (c == 'v') - (c == '^');
            int nx = x + (c == '>') - (c == '<');
            if (freeCell(ny, nx)) { y = ny; x = nx; break; }
        }
        n++;
    }
    return n;
}
void fill(int y, int x, int n) {
    if (!freeCell(y, x) || cost[y][x] <= n) return;
    cost[y][x] = n;
    if (corn[y][x] == 'E') answer = n;
    fill(y + 1, x, n + 1);
    fill(y - 1, x, n + 1);
    fill(y, x + 1, n + 1);
    fill(y, x - 1, n + 1);
}
int main() {
    int games;
    cin >> games;
    while (games--) {
        cin >> w >> h;
        int y = 0, x = 0;
        for (int i = 0; i < h; i++) {
            string s;
            cin >> s;
            corn.push_back(s);
            for (int j = 0; j < w; j++) if (s[j] == 'S') { y = i; x = j; }
        }
        cost.assign(h, vector<int>(w, 9999));
        fill(y, x, 1);
        int left = stroll(y, x, "^>v<");
        int right = stroll(y, x, "^<v>");
        cout << right << " " << left << " " << answer << endl;
    }
}
