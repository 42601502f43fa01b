#include <iostream>
#include <string>
#include <vector>
int main() {
    int n; std::cin >> n;
    for (int w, h; n-- && std::cin >> w >> h;) {
        std::string m(w, '#'), row;
        while (h--) { std::cin >> row; m += row; }
        m.append(w, '#');
        const int off[4] = {-w, 1, w, -1}, s = m.find('S'), e = m.find('E');
        int in = s < 2 * w ? 2 : s % w == 0 ? 1 : s % w == w - 1 ? 3 : 0;
        // A side door must not lead round to the neighbouring row.
        auto can = [&](int p, int d) {
            if (d == 1 && p % w == w - 1) return false;
            if (d == 3 && p % w == 0) return false;
            return m[p + off[d]] != '#';
        };
        for (int hand : {3, 1}) {
            int p = s, d = in, len = 1;
            while (p != e) {
                d = (d + hand) & 3;
                while (!can(p, d)) d = (d - hand) & 3;
                p += off[d]; ++len;
            }
            std::cout << len << ' ';
        }
        std::vector<int> dist(m.size()), q{s};
        dist[s] = 1;
        for (size_t i = 0; i < q.size(); ++i)
            for (int d = 0; d < 4; ++d) {
                int v = q[i] + off[d];
                if (can(q[i], d) && !dist[v]) dist[v] = dist[q[i]] + 1, q.push_back(v);
            }
        std::cout << dist[e] << '\n';
    }
}
