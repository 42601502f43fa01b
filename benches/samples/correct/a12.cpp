#include <cstdio>
#include <queue>
struct V {
    int x, y;
    V operator+(V o) const { return {x + o.x, y + o.y}; }
    V operator*(int s) const { return {y * s, -x * s}; } // quarter turn, 1 is left
};
char a[41][42];
int w, h;
char at(V p) { return unsigned(p.x) < unsigned(w) && unsigned(p.y) < unsigned(h) ? a[p.y][p.x] : '#'; }
int run(V p, V d, int s) {
    if (at(p) == 'E') return 1;
    d = d * s;
    while (at(p + d) == '#') d = d * -s;
    return 1 + run(p + d, d, s);
}
int main() {
    int t;
    std::scanf("%d", &t);
    while (t--) {
        std::scanf("%d%d", &w, &h);
        for (int y = 0; y < h; y++) std::scanf("%s", a[y]);
        V s{0, 0}, d{1, 0};
        while (at(s) != 'S') if (++s.x == w) s = {0, s.y + 1};
        std::printf("%d %d ", run(s, d, 1), run(s, d, -1));
        std::priority_queue<std::pair<int, int>> pq;
        pq.push({-1, s.y * w + s.x});
        for (;;) {
            auto u = pq.top(); pq.pop();
            V p{u.second % w, u.second / w};
            if (at(p) == 'E') { std::printf("%d\n", -u.first); break; }
            if (at(p) == '#') continue;
            a[p.y][p.x] = '#';
            for (int i = 0; i < 4; i++, d = d * 1)
                if (at(p + d) != '#') pq.push({u.first - 1, (p + d).y * w + (p + d).x});
        }
    }
}
