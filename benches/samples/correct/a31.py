import sys


def walk(maze: dict[complex, str], z: complex, hand: complex) -> int:
    v, n = 1, 1
    while maze[z] != "E":
        v = next(v * t for t in (hand, 1, -hand, -1) if z + v * t in maze)
        z, n = z + v, n + 1
    return n


tok = iter(sys.stdin.read().split())
for _ in range(int(next(tok))):
    _, h = next(tok), int(next(tok))
    maze = {x + y * 1j: c for y in range(h) for x, c in enumerate(next(tok)) if c != "#"}
    where = {c: z for z, c in maze.items()}
    edge, rest, k = {where["S"]}, set(maze), 1
    while where["E"] not in edge:
        rest -= edge
        edge = {z + v for z in edge for v in (1, -1, 1j, -1j)} & rest
        k += 1
    print(walk(maze, where["S"], -1j), walk(maze, where["S"], 1j), k)
