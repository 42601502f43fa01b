def solve(rows: list, w: int, h: int) -> str:
    for i in range(h):
        for j in range(w):
            if rows[i][j] == "S":
                si, sj = i, j
    if si == 0:
        first = (1, 0)
    elif si == h - 1:
        first = (-1, 0)
    else:
        first = (0, 1)
    out = ""
    for hand in "LR":
        a, b = first
        i, j = si + a, sj + b
        steps = 2
        while rows[i][j] != "E":
            options = [(-b, a), (a, b), (b, -a)]
            if hand == "R":
                options.reverse()
            options.append((-a, -b))
            for a, b in options:
                if rows[i + a][j + b] != "#":
                    break
            i, j = i + a, j + b
            steps += 1
        out += str(steps) + " "
    line = [(si, sj, 1)]
    done = set()
    for i, j, steps in line:
        if rows[i][j] == "E":
            return out + str(steps)
        for y in range(max(i - 1, 0), min(i + 2, h)):
            for x in range(max(j - 1, 0), min(j + 2, w)):
                if rows[y][x] != "#" and (y, x) not in done:
                    done.add((y, x))
                    line.append((y, x, steps + 1))
    return out


n = int(input())
while n > 0:
    size = input().split()
    rows = []
    for k in range(int(size[1])):
        rows.append(input())
    print(solve(rows, int(size[0]), int(size[1])))
    n -= 1
