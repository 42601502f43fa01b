#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
char Map[50][50];
int cntL, cntR, cntS;
int dir[4][2] = {-1,0, 0,1, 1,0, 0,-1};
bool pass(int x, int y) { return Map[x][y] > '#'; }
void dfsL(int x, int y, int d)
{
    cntL++;
    if (Map[x][y] == 'E') return;
    int k = (d + 3) & 3;
    while (!pass(x + dir[k][0], y + dir[k][1])) k = (k + 1) & 3;
    dfsL(x + dir[k][0], y + dir[k][1], k);
}
void dfsR(int x, int y, int d)
{
    cntR++;
    if (Map[x][y] == 'E') return;
    int k = (d + 1) & 3;
    while (!pass(x + dir[k][0], y + dir[k][1])) k = (k + 3) & 3;
    dfsR(x + dir[k][0], y + dir[k][1], k);
}
void bfs(int x, int y)
{
    queue<int> q;
    q.push(x * 100 + y);
    while (q.size())
    {
        x = q.front() / 100; y = q.front() % 100;
        q.pop();
        if (!pass(x, y)) continue;
        cntS++;
        if (Map[x][y] == 'E') return;
        Map[x][y] = '#';
        for (int k = 0; k < 4; k++) q.push((x + dir[k][0]) * 100 + y + dir[k][1]);
    }
}
int main()
{
    int T, w, h, x, y;
    for (scanf("%d", &T); T; T--)
    {
        memset(Map, 0, sizeof(Map));
        cntL = cntS = 0;
        scanf("%d%d", &w, &h);
        for (int i = 1; i <= h; i++)
        {
            scanf("%s", &Map[i][1]);
            for (int j = 1; j <= w; j++) if (Map[i][j] == 'S') x = i, y = j;
        }
        dfsL(x, y, 0);
        dfsR(x, y, 0);
        bfs(x, y);
        printf("%d %d %d\n", cntL, cntR, cntS);
    }
}
