#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

char a[50][50];
int f[50][50], w, h;
pii s, e;
const int X[] = {1, 0, -1, 0}, Y[] = {0, 1, 0, -1};
const int ord[2][4] = {{1, 0, 3, 2}, {3, 0, 1, 2}};

bool in(int i, int j) { return 1 <= i && i <= h && 1 <= j && j <= w; }

int go(int k) {
    pii p = s;
    int d = 0, res = 1;
    for (; p != e; res++) {
        for (int o : ord[k]) {
            int nd = (d + o) & 3;
            int i = p.first + X[nd], j = p.second + Y[nd];
            if (in(i, j) && a[i][j] != '#') {
                p = {i, j};
                d = nd;
                break;
            }
        }
    }
    return res;
}

void solve() {
    cin >> w >> h;
    for (int i = 1; i <= h; i++)
        for (int j = 1; j <= w; j++) {
            cin >> a[i][j];
            if (a[i][j] == 'S') s = {i, j};
            else if (a[i][j] == 'E') e = {i, j};
        }
    memset(f, 0x3f, sizeof f);
    deque<pii> q = {s};
    f[s.first][s.second] = 1;
    while (q.size()) {
        int u = q.front().first, v = q.front().second;
        q.pop_front();
        for (int d = 0; d < 4; d++) {
            int i = u + X[d], j = v + Y[d];
            if (!in(i, j) || a[i][j] == '#') continue;
            if (f[i][j] > f[u][v] + 1) {
                f[i][j] = f[u][v] + 1;
                q.push_back({i, j});
            }
        }
    }
    cout << go(0) << ' ' << go(1) << ' ' << f[e.first][e.second] << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    int t;
    cin >> t;
    while (t--) solve();
    return 0;
}
