"""Squares are complex numbers, so that a turn is a multiplication."""

import sys


def route(floor: set[complex], start: complex, finish: complex, turn: complex) -> list[complex]:
    position, heading = start, 1 + 0j
    trail = [start]
    while position != finish:
        heading *= turn
        while position + heading not in floor:
            heading *= -turn
        position += heading
        trail.append(position)
    return trail


def fewest(floor: set[complex], start: complex, finish: complex) -> int:
    frontier = {start}
    unseen = floor - frontier
    rounds = 1
    while finish not in frontier:
        frontier = {p + step for p in frontier for step in (1, -1, 1j, -1j)} & unseen
        unseen -= frontier
        rounds += 1
    return rounds


def main() -> None:
    words = sys.stdin.read().split()
    cursor = 1
    for _ in range(int(words[0])):
        width, height = int(words[cursor]), int(words[cursor + 1])
        cursor += 2
        floor = set()
        marks = {}
        for y in range(height):
            for x in range(width):
                symbol = words[cursor + y][x]
                if symbol != "#":
                    floor.add(complex(x, y))
                    marks[symbol] = complex(x, y)
        cursor += height
        left = len(route(floor, marks["S"], marks["E"], -1j))
        right = len(route(floor, marks["S"], marks["E"], 1j))
        print(f"{left} {right} {fewest(floor, marks['S'], marks['E'])}")


if __name__ == "__main__":
    main()
