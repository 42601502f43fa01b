#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef pair<int,int> P;
vector<string> maze;

bool isWall(int r, int c) {
  if (r < 0 || c < 0 || r >= (int)maze.size() || c >= (int)maze[0].size()) return true;
  return maze[r][c] == '#';
}

void rotate(int &a, int &b, bool clockwise) {
  int old = a;
  if (clockwise) { a = b; b = -old; }
  else { a = -b; b = old; }
}

int follow(P p, bool rightHand) {
  int a = 0, b = 1, total = 1;
  while (isWall(p.first + a, p.second + b)) rotate(a, b, true);
  while (maze[p.first][p.second] != 'E') {
    rotate(a, b, rightHand);
    while (isWall(p.first + a, p.second + b)) {
      rotate(a, b, !rightHand);
      total++;
    }
    p.first += a;
    p.second += b;
    total++;
  }
  return total;
}

int best(P s) {
  map<P,int> dist;
  queue<P> todo;
  dist[s] = 1;
  todo.push(s);
  while (true) {
    P p = todo.front(); todo.pop();
    if (maze[p.first][p.second] == 'E') return dist[p];
    int a = 0, b = 1;
    for (int k = 0; k < 4; k++) {
      P n(p.first + a, p.second + b);
      if (!isWall(n.first, n.second) && !dist.count(n)) {
        dist[n] = dist[p] + 1;
        todo.push(n);
      }
      rotate(a, b, true);
    }
  }
}

int main() {
  int cases; cin >> cases;
  while (cases--) {
    int w, h; cin >> w >> h;
    maze.assign(h, "");
    P s;
    for (int i = 0; i < h; i++) {
      cin >> maze[i];
      if (maze[i].find('S') != string::npos) s = P(i, maze[i].find('S'));
    }
    cout << follow(s, false) << ' ' << follow(s, true) << ' ' << best(s) << '\n';
  }
}
