#include <cstdio>
#include <cstring>
char g[50][50];
int d[50][50], qx[2500], qy[2500];
int W, H, x, y;
char face;
bool go(char c)
{
	int a = x, b = y;
	if (c == 'N') a--;
	if (c == 'S') a++;
	if (c == 'W') b--;
	if (c == 'E') b++;
	if (g[a][b] == '#' || g[a][b] == 0) return false;
	x = a; y = b; face = c;
	return true;
}
void tryall(char a, char b, char c, char e)
{
	if (go(a)) return;
	if (go(b)) return;
	if (go(c)) return;
	go(e);
}
int main()
{
	int n, sx, sy;
	scanf("%d", &n);
	while (n--)
	{
		memset(g, 0, sizeof g);
		scanf("%d%d", &W, &H);
		for (int i = 1; i <= H; i++) scanf("%s", g[i] + 1);
		for (int i = 1; i <= H; i++)
			for (int j = 1; j <= W; j++)
				if (g[i][j] == 'S') sx = i, sy = j;
		int l = 1, r = 1;
		x = sx; y = sy; face = 'N';
		while (g[x][y] != 'E')
		{
			switch (face)
			{
			case 'N': tryall('W', 'N', 'E', 'S'); break;
			case 'E': tryall('N', 'E', 'S', 'W'); break;
			case 'S': tryall('E', 'S', 'W', 'N'); break;
			case 'W': tryall('S', 'W', 'N', 'E'); break;
			}
			l++;
		}
		x = sx; y = sy; face = 'N';
		while (g[x][y] != 'E')
		{
			switch (face)
			{
			case 'N': tryall('E', 'N', 'W', 'S'); break;
			case 'E': tryall('S', 'E', 'N', 'W'); break;
			case 'S': tryall('W', 'S', 'E', 'N'); break;
			case 'W': tryall('S', 'W', 'N', 'E'); break;
			}
			r++;
		}
		memset(d, -1, sizeof d);
		int head = 0, tail = 1;
		qx[0] = sx; qy[0] = sy;
		d[sx][sy] = 0;
		while (g[qx[head]][qy[head]] != 'E')
		{
			for (int k = 0; k < 4; k++)
			{
				x = qx[head]; y = qy[head];
				if (go("NESW"[k]) && d[x][y] < 0)
				{
					d[x][y] = d[qx[head]][qy[head]] + 1;
					qx[tail] = x; qy[tail++] = y;
				}
			}
			head++;
		}
		printf("%d %d %d\n", l, r, d[qx[head]][qy[head]]);
	}
	return 0;
}
