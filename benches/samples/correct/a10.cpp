#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
typedef vector<string> Pic;
int vr[] = {1, 0, -1, 0}, vc[] = {0, 1, 0, -1};
void locate(Pic &p, int &r, int &c) {
    for (r = 0; (c = p[r].find('S')) < 0; r++);
}
int lefty(Pic p) {
    int r, c, d = 0, n = 1;
    locate(p, r, c);
    while (p[r][c] != 'E') {
        if (p[r + vr[d]][c + vc[d]] == '#') d = (d + 3) % 4;
        else { r += vr[d]; c += vc[d]; n++; d = (d + 1) % 4; }
    }
    return n;
}
int quick(Pic p) {
    int r, c;
    locate(p, r, c);
    vector<int> q = {r, c, 1};
    for (int i = 0;; i += 3)
        for (int d = 0; d < 4; d++) {
            r = q[i] + vr[d], c = q[i + 1] + vc[d];
            if (p[r][c] == 'E') return q[i + 2] + 1;
            if (p[r][c] == '.') { p[r][c] = '#'; q.insert(q.end(), {r, c, q[i + 2] + 1}); }
        }
}
int main() {
    int t, w, h;
    cin >> t;
    while (t--) {
        cin >> w >> h;
        Pic p(h + 2, string(w + 2, '#'));
        for (int i = 1; i <= h; i++) { string s; cin >> s; p[i] = "#" + s + "#"; }
        int a = lefty(p);
        for (auto &s : p) reverse(s.begin(), s.end());
        cout << a << ' ' << lefty(p) << ' ' << quick(p) << endl;
    }
}
