#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int N = 42;
char mp[N][N];
bool vis[N][N];
int n, m, ans1, ans2;
int dir[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}}; // 左上右下
struct node
{
    int x, y, step;
};

void dfsL(int x, int y, int d)
{
    ans1++;
    if (mp[x][y] == 'E') return;
    for (int i = 3; i < 7; i++) // 先左转
    {
        int t = (d + i) % 4;
        int xx = x + dir[t][0];
        int yy = y + dir[t][1];
        if (xx >= 0 && xx < n && yy >= 0 && yy < m && mp[xx][yy] != '#')
        {
            dfsL(xx, yy, t);
            return;
        }
    }
}

void dfsR(int x, int y, int d)
{
    ans2++;
    if (mp[x][y] == 'E') return;
    for (int i = 5; i > 1; i--) // 先右转
    {
        int t = (d + i) % 4;
        int xx = x + dir[t][0];
        int yy = y + dir[t][1];
        if (xx < 0 || xx >= n || yy < 0 || yy >= m) continue;
        if (mp[xx][yy] == '#') continue;
        dfsR(xx, yy, t);
        break;
    }
}

int bfs(int x, int y)
{
    memset(vis, false, sizeof(vis));
    queue<node> q;
    node a = {x, y, 1};
    q.push(a);
    vis[x][y] = true;
    while (!q.empty())
    {
        a = q.front();
        q.pop();
        if (mp[a.x][a.y] == 'E') break;
        for (int i = 0; i < 4; i++)
        {
            node b = {a.x + dir[i][0], a.y + dir[i][1], a.step + 1};
            if (b.x < 0 || b.y < 0 || b.x >= n || b.y >= m) continue;
            if (!vis[b.x][b.y] && mp[b.x][b.y] != '#')
            {
                vis[b.x][b.y] = true;
                q.push(b);
            }
        }
    }
    return a.step;
}

int main()
{
    int T;
    scanf("%d", &T);
    while (T--)
    {
        int x = 0, y = 0;
        scanf("%d%d", &m, &n); // 先宽后高
        for (int i = 0; i < n; i++)
            scanf("%40s", mp[i]);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (mp[i][j] == 'S') x = i, y = j;
        ans1 = ans2 = 0;
        dfsL(x, y, 0);
        dfsR(x, y, 0);
        printf("%d %d %d\n", ans1, ans2, bfs(x, y));
    }
    return 0;
}
