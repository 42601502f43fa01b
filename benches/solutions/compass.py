import sys

sys.setrecursionlimit(10000)

MOVE = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
# 每个朝向依次尝试的方向
LEFT_FIRST = {"U": "LURD", "R": "URDL", "D": "RDLU", "L": "DLUR"}
RIGHT_FIRST = {"U": "RULD", "R": "DRUL", "D": "LDRU", "L": "ULDR"}


class Field:
    def __init__(self) -> None:
        self.m, self.n = [int(v) for v in sys.stdin.readline().split()]
        # 外面围一圈墙
        self.grid = [["#"] * (self.m + 2)]
        for i in range(1, self.n + 1):
            text = "#" + sys.stdin.readline().strip() + "#"
            if "S" in text:
                self.start = (i, text.index("S"))
            self.grid.append(list(text))
        self.grid.append(["#"] * (self.m + 2))

    def dfs(self, i: int, j: int, facing: str, table: dict[str, str], count: int) -> int:
        if self.grid[i][j] == "E":
            return count
        for way in table[facing]:
            di, dj = MOVE[way]
            if self.grid[i + di][j + dj] != "#":
                return self.dfs(i + di, j + dj, way, table, count + 1)
        return -1

    def search(self) -> int:
        todo = [(self.start[0], self.start[1], 1)]
        head = 0
        while head < len(todo):
            i, j, count = todo[head]
            head += 1
            for di, dj in MOVE.values():
                cell = self.grid[i + di][j + dj]
                if cell == "E":
                    return count + 1
                if cell == "#" or cell == "S":
                    continue
                self.grid[i + di][j + dj] = "#"  # 走过的不再走
                todo.append((i + di, j + dj, count + 1))
        return -1


remaining = int(sys.stdin.readline())
while remaining > 0:
    field = Field()
    row, col = field.start
    first = field.dfs(row, col, "U", LEFT_FIRST, 1)
    second = field.dfs(row, col, "U", RIGHT_FIRST, 1)
    print(first, second, field.search())
    remaining -= 1
