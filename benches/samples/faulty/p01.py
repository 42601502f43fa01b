from collections import deque

DIRS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def walk(g: list[str], r: int, c: int, side: int) -> int:
    d = 0
    n = 1
    while g[r][c] != "E":
        for t in (side, 0, -side, 2):
            a, b = DIRS[(d + t) % 4]
            if 0 <= r + a < len(g) and 0 <= c + b < len(g[0]) and g[r + a][c + b] != "#":
                r, c, d = r + a, c + b, (d + t) % 4
                break
        n += 1
    return n


def bfs(g: list[str], r: int, c: int) -> int:
    dist = [[0] * len(g[0])] * len(g)
    dist[r][c] = 1
    q = deque([(r, c)])
    while q:
        r, c = q.popleft()
        if g[r][c] == "E":
            return dist[r][c]
        for a, b in DIRS:
            y, x = r + a, c + b
            if 0 <= y < len(g) and 0 <= x < len(g[0]) and g[y][x] != "#" and not dist[y][x]:
                dist[y][x] = dist[r][c] + 1
                q.append((y, x))
    return -1


for _ in range(int(input())):
    w, h = map(int, input().split())
    g = [input() for _ in range(h)]
    r, c = divmod("".join(g).index("S"), w)
    print(walk(g, r, c, -1), walk(g, r, c, 1), bfs(g, r, c))
