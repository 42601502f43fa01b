#include <cstdio>
#include <vector>
using std::vector;
int main() {
  int tc; scanf("%d", &tc);
  while (tc--) {
    int w, h, s = 0, e = 0; char g[1700];
    scanf("%d %d", &w, &h);
    for (int i = 0; i < h; i++) scanf("%s", g + i * w);
    vector<vector<int>> adj(w * h);
    for (int v = 0; v < w * h; v++) {
      if (g[v] == 'S') s = v;
      if (g[v] == 'E') e = v;
      if (v >= w && g[v - w] != '#') adj[v].push_back(v - w);
      if ((v + 1) % w && g[v + 1] != '#') adj[v].push_back(v + 1);
      if (v + w < w * h && g[v + w] != '#') adj[v].push_back(v + w);
      if (v % w && g[v - 1] != '#') adj[v].push_back(v - 1);
    }
    for (int o = 1; o >= -1; o -= 2) {
      int from = s, v = adj[s][0], len = 2;
      for (; v != e; len++) {
        int k = 0, deg = adj[v].size();
        while (adj[v][k] != from) k++;
        from = v;
        v = adj[v][(k + o + deg) % deg];
      }
      printf("%d ", len);
    }
    vector<int> par(w * h, -1), ord(1, s);
    for (int i = 0; par[e] < 0; i++)
      for (int u : adj[ord[i]]) if (par[u] < 0) par[u] = ord[i], ord.push_back(u);
    int len = 1;
    for (; e != s; e = par[e]) len++;
    printf("%d\n", len);
  }
}
