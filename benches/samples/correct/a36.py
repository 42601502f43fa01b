import sys
from collections import deque


def solve(rows: list[bytes]) -> tuple[int, int]:
    span = len(rows[0]) + 2
    flat = bytearray(b"#" * span + b"".join(b"#" + r + b"#" for r in rows) + b"#" * span)
    ways = deque([-span, 1, span, -1])
    pos = first = flat.index(b"S")
    last = flat.index(b"E")
    walked = 1
    while pos != last:
        ways.rotate(1)
        while flat[pos + ways[0]] == 35:
            ways.rotate(-1)
        pos += ways[0]
        walked += 1
    todo = deque([(first, 1)])
    while todo[0][0] != last:
        pos, n = todo.popleft()
        for way in ways:
            if flat[pos + way] != 35:
                flat[pos + way] = 35
                todo.append((pos + way, n + 1))
    return walked, todo[0][1]


data = sys.stdin.buffer.read().split()
at = 1
for _ in range(int(data[0])):
    end = at + 2 + int(data[at + 1])
    maze, at = data[at + 2:end], end
    left, best = solve(maze)
    print(left, solve([r[::-1] for r in maze])[0], best)
