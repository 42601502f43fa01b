#include <iostream>
#include <string>
#include <vector>
using namespace std;

enum Heading { UP, RIGHT, DOWN, LEFT };
struct Walker { int row, col, heading, steps; };
vector<string> lines;

Walker ahead(Walker w, int heading) {
    w.heading = heading % 4;
    w.row += (w.heading == DOWN) - (w.heading == UP);
    w.col += (w.heading == RIGHT) - (w.heading == LEFT);
    w.steps++;
    return w;
}
char under(Walker w) {
    if (w.row < 0 || w.row >= (int)lines.size()) return '#';
    if (w.col < 0 || w.col >= (int)lines[w.row].size()) return '#';
    return lines[w.row][w.col];
}
int keepHand(Walker w, int side) {
    while (under(w) != 'E') {
        if (under(ahead(w, w.heading + side)) != '#') w = ahead(w, w.heading + side);
        else if (under(ahead(w, w.heading)) != '#') w = ahead(w, w.heading);
        else w.heading = (w.heading + side + 2) % 4;
    }
    return w.steps;
}
int fastest(Walker w) {
    vector<Walker> all(1, w);
    for (size_t i = 0; i < all.size(); i++)
        for (int k = 0; k < 4; k++) {
            Walker n = ahead(all[i], k);
            if (under(n) == 'E') return n.steps;
            if (under(n) == '.') { lines[n.row][n.col] = '#'; all.push_back(n); }
        }
    return 0;
}
int main() {
    int total;
    cin >> total;
    while (total--) {
        int w, h;
        cin >> w >> h;
        lines.clear();
        Walker me = {0, 0, UP, 1};
        for (int i = 0; i < h; i++) {
            string text;
            getline(cin, text);
            lines.push_back(text);
            for (size_t j = 0; j < text.size(); j++)
                if (text[j] == 'S') { me.row = i; me.col = j; }
        }
        cout << keepHand(me, 3) << " ";
        cout << keepHand(me, 1) << " ";
        cout << fastest(me) << endl;
    }
}
