#include <iostream>
using namespace std;
bool ok[42][42];
int best[42][42], W, H;
int hug(int r, int c, int tr, int tc) {
    char f = r == 1 ? 'D' : r == H ? 'U' : c == 1 ? 'R' : 'L';
    int n = 1;
    for (; r != tr || c != tc; n++) {
        switch (f) {
        case 'U':
            if (ok[r][c-1]) { c--; f = 'L'; }
            else if (ok[r-1][c]) r--;
            else if (ok[r][c+1]) { c++; f = 'R'; }
            else { r++; f = 'D'; }
            break;
        case 'R':
            if (ok[r-1][c]) { r--; f = 'U'; }
            else if (ok[r][c+1]) c++;
            else if (ok[r+1][c]) { r++; f = 'D'; }
            else { c--; f = 'L'; }
            break;
        case 'D':
            if (ok[r][c+1]) { c++; f = 'R'; }
            else if (ok[r+1][c]) r++;
            else if (ok[r][c-1]) { c--; f = 'L'; }
            else { r--; f = 'U'; }
            break;
        default:
            if (ok[r+1][c]) { r++; f = 'D'; }
            else if (ok[r][c-1]) c--;
            else if (ok[r-1][c]) { r--; f = 'U'; }
            else { c++; f = 'R'; }
        }
    }
    return n;
}
void spread(int r, int c, int n) {
    if (!ok[r][c] || best[r][c] <= n) return;
    best[r][c] = n++;
    spread(r+1, c, n); spread(r, c+1, n); spread(r-1, c, n); spread(r, c-1, n);
}
int main() {
    int T, a, b, p, q;
    cin >> T;
    while (T--) {
        cin >> W >> H;
        for (int i = 0; i < 42; i++) for (int j = 0; j < 42; j++) {
            char ch = '#';
            if (i && j && i <= H && j <= W) cin >> ch;
            ok[i][j] = ch != '#';
            best[i][j] = 9999;
            if (ch == 'S') a = i, b = j;
            if (ch == 'E') p = i, q = j;
        }
        spread(a, b, 1);
        cout << hug(a, b, p, q) << " " << hug(p, q, a, b) << " " << best[p][q] << endl;
    }
}
