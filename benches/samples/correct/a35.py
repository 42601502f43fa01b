import sys
sys.setrecursionlimit(20000)
DX = (0, 1, 0, -1)
DY = (-1, 0, 1, 0)

def dfs(x: int, y: int, d: int, s: int) -> int:
    if (x, y) == goal:
        return 1
    for k in (d - s) % 4, d, (d + s) % 4, (d + 2) % 4:
        if ok[y + DY[k]][x + DX[k]]:
            return dfs(x + DX[k], y + DY[k], k, s) + 1
    return 0

def layers(front: list) -> int:
    if goal in front:
        return 1
    new = []
    for x, y in front:
        for a, b in zip(DX, DY):
            if ok[y + b][x + a]:
                ok[y + b][x + a] = False
                new.append((x + a, y + b))
    return 1 + layers(new)

for _ in range(int(sys.stdin.readline())):
    W, H = map(int, sys.stdin.readline().split())
    ok = [[False] * (W + 2) for _ in range(H + 2)]
    for j in range(1, H + 1):
        for i, c in enumerate(sys.stdin.readline().strip(), 1):
            ok[j][i] = c != '#'
            if c == 'S':
                start = (i, j)
            elif c == 'E':
                goal = (i, j)
    print(dfs(*start, 0, 1), dfs(*start, 0, -1), layers([start]))
