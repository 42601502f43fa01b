from collections import deque

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def free(g: list[str], r: int, c: int) -> bool:
    return 0 <= r < len(g) and 0 <= c < len(g[r]) and g[r][c] != "#"


def hug(g: list[str], r: int, c: int, side: int) -> int:
    d, n = 0, 1
    while g[r][c] != "E":
        d = (d + side) % 4
        while not free(g, r + MOVES[d][0], c + MOVES[d][1]):
            d = (d - side) % 4
        r += MOVES[d][0]
        c += MOVES[d][1]
        n += 1
    return n


def bfs(g: list[str], r: int, c: int) -> int:
    dist = [[0] * len(row) for row in g]
    dist[r][c] = 1
    q = deque()
    while g[r][c] != "E":
        for a, b in MOVES:
            if free(g, r + a, c + b) and not dist[r + a][c + b]:
                dist[r + a][c + b] = dist[r][c] + 1
                q.append((r + a, c + b))
        r, c = q.popleft()
    return dist[r][c]


for _ in range(int(input())):
    w, h = map(int, input().split())
    grid = [input().strip() for _ in range(h)]
    sr, sc = divmod("".join(grid).index("S"), w)
    print(hug(grid, sr, sc, -1), hug(grid, sr, sc, 1), bfs(grid, sr, sc))
