#include <stdio.h>

char maze[40][41];
int mark[40][40];
int w, h, least;

int wall(int r, int c)
{
	return r < 0 || c < 0 || r >= h || c >= w || maze[r][c] == '#';
}

int walk(int r, int c, int turn)
{
	int d = 0, nr, nc;
	int steps = 0;
	while (maze[r][c] != 'E') {
		d = (d + turn + 4) % 4;
		for (;;) {
			nr = r;
			nc = c;
			switch (d) {
			case 0: nr--; break;
			case 1: nc++; break;
			case 2: nr++;
			case 3: nc--; break;
			}
			if (!wall(nr, nc)) break;
			d = (d - turn + 4) % 4;
		}
		r = nr;
		c = nc;
		steps++;
	}
	return steps;
}

void visit(int r, int c, int n)
{
	if (wall(r, c) || (mark[r][c] && mark[r][c] <= n)) return;
	mark[r][c] = n;
	if (maze[r][c] == 'E') least = n;
	visit(r - 1, c, n + 1);
	visit(r, c - 1, n + 1);
	visit(r + 1, c, n + 1);
	visit(r, c + 1, n + 1);
}

int main(void)
{
	int n, i, j, r, c;
	scanf("%d", &n);
	while (n--) {
		scanf("%d %d", &w, &h);
		for (i = 0; i < h; i++) {
			scanf("%s", maze[i]);
			for (j = 0; j < w; j++) {
				mark[i][j] = 0;
				if (maze[i][j] == 'S') { r = i; c = j; }
			}
		}
		visit(r, c, 1);
		printf("%d %d %d\n", walk(r, c, -1), walk(r, c, 1), least);
	}
	return 0;
}
