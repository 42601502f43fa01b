#include <cstdio>
#include <map>
#include <list>
using namespace std;
using xy = pair<int, int>;
map<xy, char> field;
xy go(xy p, int d) { d %= 4; (d % 2 ? p.first : p.second) += d == 1 || d == 2 ? 1 : -1; return p; }
bool pass(xy p) { return field.count(p) && field[p] != '#'; }
int trace(xy p, int hand) {
	int d = 0, n = 1;
	while (!pass(go(p, d))) d++;
	do {
		if (pass(go(p, d + hand))) d += hand;
		else if (pass(go(p, d))) {}
		else if (pass(go(p, d + hand + 2))) d += hand + 2;
		else d += 2;
		p = go(p, d);
		n++;
	} while (field[p] != 'E');
	return n;
}
int main() {
	int z, w, h;
	scanf("%d", &z);
	while (z--) {
		scanf("%d %d", &w, &h);
		field.clear();
		xy s;
		for (int i = 0; i < w * h; i++) {
			xy p(i % w, i / w);
			scanf(" %c", &field[p]);
			if (field[p] == 'S') s = p;
		}
		map<xy, int> far{{s, 1}};
		list<xy> l{s};
		for (xy p : l) {
			if (field[p] == 'E') { printf("%d %d %d\n", trace(s, 3), trace(s, 1), far[p]); break; }
			for (int d = 0; d < 4; d++)
				if (pass(go(p, d)) && far.emplace(go(p, d), far[p] + 1).second) l.push_back(go(p, d));
		}
	}
}
