#!/usr/bin/env python3
"""Exits with 42 if standard input is valid down to the byte, and with 43 if it is not."""
import re
import sys


def require(holds, fault):
    if not holds:
        print(fault, file=sys.stderr)
        sys.exit(43)


def take(pattern, what):
    line = sys.stdin.buffer.readline()
    require(re.fullmatch(pattern + b"\n", line), "expected " + what)
    return line.decode().strip()


def check_maze():
    width, height = map(int, take(b"[1-9][0-9]? [1-9][0-9]?", "a width and a height").split())
    require(3 <= width <= 40 and 3 <= height <= 40, "a side is not 3 to 40")
    rows = [take(b"[#.SE]{%d}" % width, "a row") for _ in range(height)]
    squares = {(row, col): rows[row][col] for row in range(height) for col in range(width)}
    starts, exits = ([place for place in squares if squares[place] == letter] for letter in "SE")
    require(len(starts) == 1 and len(exits) == 1, "not exactly one S and one E")
    for (row, col), square in squares.items():
        edges = (row in (0, height - 1)) + (col in (0, width - 1))
        require(square not in "SE" or edges == 1, "S or E is inside or in a corner")
        require(square != "." or edges == 0, "the border has a gap")

    def around(row, col):
        return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]

    require(exits[0] not in around(*starts[0]), "S and E share a side")
    while starts:
        starts += [place for place in around(*starts.pop()) if squares.pop(place, "#") != "#"]
    require(exits[0] not in squares, "E cannot be reached")


mazes = int(take(b"[1-9][0-9]{0,2}", "the number of mazes"))
require(mazes <= 200, "more than 200 mazes")
for _ in range(mazes):
    check_maze()
require(not sys.stdin.buffer.read(1), "text after the last maze")
sys.exit(42)
