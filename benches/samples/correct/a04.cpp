#include <iostream>
#include <set>
using namespace std;
typedef pair<int,int> P;
set<P> cells;
P S, E;
int tour(int side)
{
  int u = 1, v = 0, x = S.first, y = S.second, total = 1;
  while (P(x, y) != E)
  {
    swap(u, v); u *= side; v *= -side;
    while (!cells.count(P(x + u, y + v))) { swap(u, v); u *= -side; v *= side; }
    x += u; y += v; total++;
  }
  return total;
}
int main()
{
  int k, w, h; char c;
  for (cin >> k; k; k--)
  {
    cin >> w >> h; cells.clear();
    for (int y = 0; y < h; y++)
      for (int x = 0; x < w; x++)
      {
        cin >> c;
        if (c != '#') cells.insert(P(x, y));
        if (c == 'S') S = P(x, y);
        if (c == 'E') E = P(x, y);
      }
    cout << tour(1) << " " << tour(-1) << " ";
    set<P> now = {S};
    int depth = 1;
    for (; !now.count(E); depth++)
    {
      set<P> nxt;
      for (P p : now)
        for (P z : {P(p.first+1, p.second), P(p.first-1, p.second), P(p.first, p.second+1), P(p.first, p.second-1)})
          if (cells.erase(z)) nxt.insert(z);
      now = nxt;
    }
    cout << depth << endl;
  }
}
