#include <iostream>
using namespace std;
int a[60][60], low[60][60];
int n, m, ex, ey, best = 99999;
int mv[4][2] = {{0,-1},{-1,0},{0,1},{1,0}};
void search(int x, int y, int s)
{
    if (a[x][y] == 0 || s >= low[x][y]) return;
    low[x][y] = s;
    if (x == ex && y == ey && s < best) best = s;
    for (int i = 0; i < 4; i++) search(x + mv[i][0], y + mv[i][1], s + 1);
}
int walk(int x, int y, int first, int next)
{
    int f = 0, s = 1;
    while (x != ex || y != ey)
    {
        f = (f + first) % 4;
        while (!a[x + mv[f][0]][y + mv[f][1]]) f = (f + next) % 4;
        x += mv[f][0];
        y += mv[f][1];
        s++;
    }
    return s;
}
int main()
{
    int T, x, y;
    cin >> T;
    for (int k = 0; k < T; k++)
    {
        cin >> n >> m;
        for (int i = 0; i < 60; i++)
            for (int j = 0; j < 60; j++) { a[i][j] = 0; low[i][j] = 99999; }
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
            {
                char c;
                cin >> c;
                if (c != '#') a[i][j] = 1;
                if (c == 'S') { x = i; y = j; }
                if (c == 'E') { ex = i; ey = j; }
            }
        search(x, y, 1);
        cout << walk(x, y, 3, 1) << " " << walk(x, y, 1, 3) << " " << best << endl;
    }
    return 0;
}
