#!/usr/bin/env python3
"""Walks each hand round the maze, then searches breadth first."""
import sys

WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # clockwise from up


def follow(floor, start, goal, turn):
    """`turn` is the quarter turns clockwise to the hand's side. S has only one way to go."""
    (row, col), heading, count = start, 0, 1
    while (row, col) != goal:
        heading = (heading + turn) % 4
        while (row + WAYS[heading][0], col + WAYS[heading][1]) not in floor:
            heading = (heading - turn) % 4
        row, col, count = row + WAYS[heading][0], col + WAYS[heading][1], count + 1
    return count


def shortest(floor, start, goal):
    ring, unseen, count = {start}, floor - {start}, 1
    while goal not in ring:
        ring = {(row + down, col + right) for row, col in ring for down, right in WAYS} & unseen
        unseen -= ring
        count += 1
    return count


def main():
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        _width, height = int(next(words)), int(next(words))
        squares = {(row, col): square for row in range(height) for col, square in enumerate(next(words))}
        floor = {place for place, square in squares.items() if square != "#"}
        start, goal = (next(place for place in floor if squares[place] == letter) for letter in "SE")
        print(follow(floor, start, goal, 3), follow(floor, start, goal, 1), shortest(floor, start, goal))


main()
