#!/usr/bin/env python3
"""A solution with one mistake. @EXPLANATION@"""
import sys

MISTAKE = "@MISTAKE@"
WAYS = [-1, 1j, 1, -1j]  # clockwise from up, with a square as row + column * 1j


def follow(floor, start, goal, turn):
    walk, heading = [start], 0
    while walk[-1] != goal:
        tries = [(heading + turn * (1 - k)) % 4 for k in range(4)]
        heading = next(way for way in tries if walk[-1] + WAYS[way] in floor)
        walk.append(walk[-1] + WAYS[heading])
    return len(set(walk) if MISTAKE == "distinct-squares" else walk)


def shortest(floor, start, goal):
    ways = WAYS + [way * (1 + 1j) for way in WAYS if MISTAKE == "diagonal-moves"]
    rings = [set(), {start}]
    while goal not in rings[-1]:
        rings.append({at + way for at in rings[-1] for way in ways if at + way in floor} - rings[-1] - rings[-2])
    return len(rings) - 1


words = sys.stdin.read().split()[:0:-1]
while words:
    width, height = int(words.pop()), int(words.pop())
    squares = {row + col * 1j: square for row in range(height) for col, square in enumerate(words.pop())}
    floor = {at for at in squares if squares[at] != "#"}
    start, goal = (next(at for at in floor if squares[at] == letter) for letter in "SE")
    left, right = follow(floor, start, goal, 3), follow(floor, start, goal, 1)
    if MISTAKE == "walks-outside":
        floor |= {row + col * 1j for row in range(-1, height + 1) for col in range(-1, width + 1)} - set(squares)
    fewest = shortest(set(squares) if MISTAKE == "manhattan" else floor, start, goal)
    if MISTAKE == "hands-swapped":
        left, right = right, left
    if MISTAKE == "shorter-hand":
        fewest = min(left, right)
    print(*(count - (MISTAKE == "counts-moves") for count in (left, right, fewest)))
