#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;
char b[42][42];
int used[42][42];
int w, h, res;
int px[4] = {0, 1, 0, -1}, py[4] = {-1, 0, 1, 0};

bool solve(int x, int y, int d, int sign, int len) {
	if (b[y][x] == 'E') {
		res = len;
		return true;
	}
	used[y][x] = 1;
	for (int i = -1; i <= 2; i++) {
		int e = (d + sign * i + 4) % 4;
		int nx = x + px[e], ny = y + py[e];
		if (nx < 0 || ny < 0 || nx >= w || ny >= h) continue;
		if (b[ny][nx] == '#') continue;
		if (used[ny][nx]) continue;
		if (solve(nx, ny, e, sign, len + 1)) return true;
	}
	return false;
}

int main() {
	int tc; cin >> tc;
	while (tc--) {
		cin >> w >> h;
		int x = 0, y = 0;
		for (int i = 0; i < h; i++) {
			cin >> b[i];
			for (int j = 0; j < w; j++)
				if (b[i][j] == 'S') x = j, y = i;
		}
		memset(used, 0, sizeof used);
		solve(x, y, 0, 1, 1);
		int L = res;
		memset(used, 0, sizeof used);
		solve(x, y, 0, -1, 1);
		int R = res;
		int M = min(L, R);
		cout << L << ' ' << R << ' ' << M << '\n';
	}
}
