#include <cstdio>
#include <list>
using namespace std;
int wid, hei;
char pic[64][64];
int rr[4] = {-1, 0, 1, 0}, cc[4] = {0, 1, 0, -1};
struct Item { int r; int c; int n; };

int firstDir(int r, int c) {
    if (r == 0) return 2;
    if (r == wid - 1) return 0;
    if (c == 0) return 1;
    return 3;
}
int trace(int r, int c, int spin) {
    int d = firstDir(r, c);
    // step inside first
    r += rr[d];
    c += cc[d];
    int n = 2;
    for (; pic[r][c] != 'E'; n++) {
        d = (d + spin) % 4;
        while (pic[r + rr[d]][c + cc[d]] == '#') d = (d + 4 - spin) % 4;
        r += rr[d];
        c += cc[d];
    }
    return n;
}
int spread(int r, int c) {
    list<Item> li;
    li.push_back(Item{r, c, 1});
    for (Item it : li) {
        for (int d = 0; d < 4; d++) {
            int a = it.r + rr[d], b = it.c + cc[d];
            if (a < 0 || a >= hei || b < 0 || b >= wid) continue;
            if (pic[a][b] == 'E') return it.n + 1;
            if (pic[a][b] != '.') continue;
            pic[a][b] = 'o';
            li.push_back(Item{a, b, it.n + 1});
        }
    }
    return -1;
}
int main() {
    int k, r, c;
    scanf("%d", &k);
    while (k--) {
        scanf("%d %d", &wid, &hei);
        for (int i = 0; i < hei; i++)
            for (int j = 0; j < wid; j++) {
                scanf(" %c", &pic[i][j]);
                if (pic[i][j] == 'S') { r = i; c = j; }
            }
        int one = trace(r, c, 3);
        int two = trace(r, c, 1);
        printf("%d %d %d\n", one, two, spread(r, c));
    }
}
