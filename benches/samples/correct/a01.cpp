#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
char mp[45][45];
int w, h, dis[45][45];
int dx[] = {0, -1, 0, 1}, dy[] = {-1, 0, 1, 0};
int dfs(int x, int y, int d, int s) {
    if (mp[x][y] == 'E') return 1;
    for (int i = 0; i < 4; i++) {
        int k = (d - s + s * i + 8) % 4;
        int a = x + dx[k], b = y + dy[k];
        if (a >= 0 && a < h && b >= 0 && b < w && mp[a][b] != '#')
            return dfs(a, b, k, s) + 1;
    }
    return 0;
}
int bfs(int x, int y) {
    memset(dis, 0, sizeof dis);
    queue<pair<int, int> > q;
    q.push(make_pair(x, y));
    dis[x][y] = 1;
    while (!q.empty()) {
        x = q.front().first; y = q.front().second; q.pop();
        if (mp[x][y] == 'E') break;
        for (int i = 0; i < 4; i++) {
            int a = x + dx[i], b = y + dy[i];
            if (a < 0 || b < 0 || a >= h || b >= w || mp[a][b] == '#' || dis[a][b]) continue;
            dis[a][b] = dis[x][y] + 1;
            q.push(make_pair(a, b));
        }
    }
    return dis[x][y];
}
int main() {
    int t, x, y;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &w, &h);
        for (int i = 0; i < h; i++) {
            scanf("%s", mp[i]);
            for (int j = 0; j < w; j++) if (mp[i][j] == 'S') x = i, y = j;
        }
        int d = y == 0 ? 2 : x == 0 ? 3 : y == w - 1 ? 0 : 1;
        printf("%d %d %d\n", dfs(x, y, d, 1), dfs(x, y, d, -1), bfs(x, y));
    }
}
