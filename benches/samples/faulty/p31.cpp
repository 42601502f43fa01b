#include <cstring>
#include <iostream>
#include <queue>
using namespace std;
#define MAXN 48
#define FOR(i, n) for (int i = 0; i < (n); i++)
char G[MAXN][MAXN];
int D[MAXN][MAXN];
int R, C;
const int U[] = {0, -1, 0, 1}, V[] = {-1, 0, 1, 0};

inline bool valid(int u, int v) {
    if (u < 0 || u >= R - 1 || v < 0 || v >= C) return false;
    return G[u][v] != '#';
}
void tour(int u, int v, int k, int delta, int &out) {
    ++out;
    if (G[u][v] == 'E') return;
    k = (k - delta + 4) % 4;
    FOR(z, 4) {
        if (valid(u + U[k], v + V[k])) {
            tour(u + U[k], v + V[k], k, delta, out);
            return;
        }
        k = (k + delta + 4) % 4;
    }
}
int main() {
    int T;
    cin >> T;
    FOR(cs, T) {
        cin >> C >> R;
        FOR(i, R) cin >> G[i];
        int su = 0, sv = 0, eu = 0, ev = 0, A = 0, B = 0;
        FOR(i, R) FOR(j, C) {
            if (G[i][j] == 'S') su = i, sv = j;
            if (G[i][j] == 'E') eu = i, ev = j;
        }
        tour(su, sv, 0, 1, A);
        tour(su, sv, 0, -1, B);
        memset(D, 0, sizeof D);
        queue<pair<int, int>> q;
        D[su][sv] = 1;
        for (q.emplace(su, sv); !q.empty(); q.pop()) FOR(k, 4) {
            int u = q.front().first + U[k], v = q.front().second + V[k];
            if (!valid(u, v) || D[u][v]) continue;
            D[u][v] = D[u - U[k]][v - V[k]] + 1;
            q.emplace(u, v);
        }
        cout << A << " " << B << " " << D[eu][ev] << endl;
    }
}
