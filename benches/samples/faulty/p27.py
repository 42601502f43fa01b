class Maze:
    def __init__(self) -> None:
        self.width, self.height = [int(v) for v in input().split()]
        self.tiles = {}
        for row in range(self.height):
            for col, tile in enumerate(input().strip()):
                if tile != "#":
                    self.tiles[row, col] = tile
                if tile == "S":
                    self.start = (row, col)

    def around(self, spot: tuple) -> list:
        row, col = spot
        return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]

    def by_hand(self, turns: list) -> int:
        spot = self.start
        heading = [p in self.tiles for p in self.around(spot)].index(True)
        trail = [spot]
        while self.tiles[spot] != "E":
            for turn in turns:
                target = self.around(spot)[(heading + turn) % 4]
                if target in self.tiles:
                    heading = (heading + turn) % 4
                    spot = target
                    break
            if spot not in trail:
                trail.append(spot)
        return len(trail)

    def by_search(self) -> int:
        routes = [[self.start]]
        known = {self.start}
        while self.tiles[routes[0][-1]] != "E":
            route = routes.pop(0)
            for spot in self.around(route[-1]):
                if spot in self.tiles and spot not in known:
                    known.add(spot)
                    routes.append(route + [spot])
        return len(routes[0])


if __name__ == "__main__":
    for _ in range(int(input())):
        maze = Maze()
        print(maze.by_hand([-1, 0, 1, 2]), maze.by_hand([1, 0, -1, 2]), maze.by_search())
