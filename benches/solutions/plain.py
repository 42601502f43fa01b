from collections import deque

DX = [-1, 0, 1, 0]
DY = [0, 1, 0, -1]


def can_go(x: int, y: int) -> bool:
    return 0 <= x < h and 0 <= y < w and maze[x][y] != "#"


def wall(x: int, y: int, order: list[int]) -> int:
    d = 0
    steps = 1
    while maze[x][y] != "E":
        for k in order:
            nd = (d + k) % 4
            if can_go(x + DX[nd], y + DY[nd]):
                d = nd
                break
        x += DX[d]
        y += DY[d]
        steps += 1
    return steps


def bfs(sx: int, sy: int) -> int:
    dist = [[0] * w for _ in range(h)]
    dist[sx][sy] = 1
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        if maze[x][y] == "E":
            return dist[x][y]
        for i in range(4):
            nx = x + DX[i]
            ny = y + DY[i]
            if can_go(nx, ny) and dist[nx][ny] == 0:
                dist[nx][ny] = dist[x][y] + 1
                q.append((nx, ny))
    return -1


t = int(input())
for _ in range(t):
    w, h = map(int, input().split())
    maze = [input() for _ in range(h)]
    for r in range(h):
        for c in range(w):
            if maze[r][c] == "S":
                a = wall(r, c, [3, 0, 1, 2])
                b = wall(r, c, [1, 0, 3, 2])
                print(a, b, bfs(r, c))
