def hand(floor: set, here: complex, goal: complex, turn: complex) -> int:
    facing = 1 + 0j
    path = [here]
    while here != goal:
        facing *= turn
        while here + facing not in floor:
            facing /= turn
        here += facing
        path.append(here)
    return len(path)


def quickest(floor: set, here: complex, goal: complex, seen: set = set()) -> int:
    edge = {here}
    n = 1
    while edge and goal not in edge:
        seen |= edge
        edge = {p + d for p in edge for d in (1, -1, 1j, -1j)} & floor - seen
        n += 1
    return n


def main() -> None:
    for case in range(int(input())):
        height = int(input().split()[1])
        floor = set()
        where = {}
        for y in range(height):
            for x, ch in enumerate(input()):
                if ch != "#":
                    floor.add(complex(x, y))
                    where[ch] = complex(x, y)
        s, e = where["S"], where["E"]
        left = hand(floor, s, e, 1j)
        right = hand(floor, s, e, -1j)
        print(left, right, quickest(floor, s, e))


main()
