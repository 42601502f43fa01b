import sys
sys.setrecursionlimit(20000)
dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]


def go(x: int, y: int, d: int, k: int, cnt: int) -> int:
    if board[y][x] == 'E':
        return cnt
    d = (d + k) % 4
    while board[y + dy[d]][x + dx[d]] == '#':
        d = (d - k) % 4
    go(x + dx[d], y + dy[d], d, k, cnt + 1)


def bfs(x: int, y: int) -> int:
    q = [[x, y, 1]]
    while len(q) > 0:
        x, y, cnt = q.pop(0)
        if board[y][x] == 'E':
            return cnt
        if board[y][x] != '#':
            board[y][x] = '#'
            for i in range(4):
                q.append([x + dx[i], y + dy[i], cnt + 1])
    return 0


T = int(input())
for t in range(T):
    W, H = map(int, input().split())
    board = [['#'] * (W + 2)]
    for i in range(H):
        board.append(list('#' + input() + '#'))
        if 'S' in board[-1]:
            sx = board[-1].index('S')
            sy = i + 1
    board.append(['#'] * (W + 2))
    ans = [go(sx, sy, 0, -1, 1), go(sx, sy, 0, 1, 1), bfs(sx, sy)]
    print(ans)
