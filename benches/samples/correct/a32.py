from typing import Iterator


def route(cells: set, a: tuple, b: tuple) -> Iterator[tuple]:
    (x, y), dx, dy = a, 0, 1
    yield a
    while (x, y) != b:
        dx, dy = dy, -dx
        while (x + dx, y + dy) not in cells:
            dx, dy = -dy, dx
        x, y = x + dx, y + dy
        yield x, y


def case() -> None:
    cells, doors = set(), {}
    for y in range(int(input().split()[1])):
        for x, ch in enumerate(input().rstrip()):
            if ch in ".SE":
                cells.add((x, y))
                doors[ch] = x, y
    s, e = doors["S"], doors["E"]
    order, depth = [s], {s: 1}
    for x, y in order:
        for p in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
            if p in cells and p not in depth:
                depth[p] = depth[x, y] + 1
                order.append(p)
    print(len(list(route(cells, s, e))), len(list(route(cells, e, s))), depth[e])


for _ in range(int(input())):
    case()
