#include <iostream>
struct Room { Room *door[4], *after; char kind; int level; };
int wander(Room *at, int spin) {
    int face = 0, seen = 1;
    for (; at->kind != 'E'; at = at->door[face], seen++) {
        face = (face + 2) % 4;
        do face = (face + spin) % 4; while (!at->door[face]);
    }
    return seen;
}
int main() {
    int jobs, w, h;
    std::cin >> jobs;
    while (jobs--) {
        std::cin >> w >> h;
        Room *all = new Room[w * h](), *start = 0;
        for (int i = 0; i < w * h; i++) {
            Room *r = all + i;
            std::cin >> r->kind;
            if (r->kind == '#') continue;
            if (r->kind == 'S') start = r;
            if (i >= w && r[-w].kind != '#') { r->door[0] = r - w; r[-w].door[2] = r; }
            if (i % w && r[-1].kind != '#') { r->door[3] = r - 1; r[-1].door[1] = r; }
        }
        Room *head = start, *tail = start;
        for (start->level = 1; head->kind != 'E'; head = head->after)
            for (Room *r : head->door)
                if (r && !r->level) { r->level = head->level + 1; tail->after = r; tail = r; }
        std::cout << wander(start, 1) << " " << wander(start, 3) << " " << head->level << "\n";
        delete[] all;
    }
}
