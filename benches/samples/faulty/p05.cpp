#include <iostream>
#include <queue>
using namespace std;
char mp[45][45];
bool vis[45][45];
int w, h, sx, sy, sd;
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};
struct node { int x, y, step; };
bool ok(int x, int y) {
    return x >= 0 && x < h && y >= 0 && y < w && mp[x][y] != '#';
}
int dfs(int x, int y, int d, int t) {
    if (mp[x][y] == 'E') return 1;
    for (int i = 0; i < 4; i++) {
        int nd = (d + t - t * i + 8) % 4;
        if (ok(x + dx[nd], y + dy[nd]))
            return 1 + dfs(x + dx[nd], y + dy[nd], nd, t);
    }
    return 0;
}
int bfs() {
    queue<node> q;
    q.push({sx, sy, 1});
    vis[sx][sy] = true;
    while (!q.empty()) {
        node a = q.front();
        q.pop();
        if (mp[a.x][a.y] == 'E') return a.step;
        for (int i = 0; i < 4; i++) {
            node b = {a.x + dx[i], a.y + dy[i], a.step + 1};
            if (ok(b.x, b.y) && !vis[b.x][b.y]) {
                vis[b.x][b.y] = true;
                q.push(b);
            }
        }
    }
    return -1;
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> w >> h;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                cin >> mp[i][j];
                if (mp[i][j] == 'S') { sx = i; sy = j; }
            }
        if (sx == 0) sd = 2;
        else if (sx == h - 1) sd = 0;
        else if (sy == 0) sd = 1;
        else sd = 3;
        cout << dfs(sx, sy, sd, -1) << " " << dfs(sx, sy, sd, 1) << " " << bfs() << endl;
    }
}
