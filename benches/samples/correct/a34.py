import heapq

DELTA = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
LEFT = {"N": "WNES", "E": "NESW", "S": "ESWN", "W": "SWNE"}
RIGHT = {"N": "ENWS", "E": "SENW", "S": "WSEN", "W": "NWSE"}


class Field:
    """One maze, read from standard input."""

    def __init__(self) -> None:
        width, height = (int(v) for v in input().split())
        self.squares = {}
        for row in range(height):
            text = input()
            for col in range(width):
                self.squares[row, col] = text[col]
                if text[col] == "S":
                    self.start = (row, col)

    def exits(self, at: tuple) -> dict:
        around = {k: (at[0] + a, at[1] + b) for k, (a, b) in DELTA.items()}
        return {k: p for k, p in around.items() if self.squares.get(p, "#") != "#"}

    def follow(self, table: dict) -> int:
        path, facing = [self.start], "N"
        while self.squares[path[-1]] != "E":
            ways = self.exits(path[-1])
            facing = min(ways, key=table[facing].index)
            path.append(ways[facing])
        return len(path)

    def shortest(self) -> int:
        heap, done = [(1, self.start)], set()
        while True:
            cost, at = heapq.heappop(heap)
            if self.squares[at] == "E":
                return cost
            if at not in done:
                done.add(at)
                for p in self.exits(at).values():
                    heapq.heappush(heap, (cost + 1, p))


if __name__ == "__main__":
    for _ in range(int(input())):
        field = Field()
        print(field.follow(LEFT), field.follow(RIGHT), field.shortest())
