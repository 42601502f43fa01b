import sys

LEFT = {"N": "W", "W": "S", "S": "E", "E": "N"}
RIGHT = {"N": "E", "E": "S", "S": "W", "W": "N"}
STEP = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}


def square(y: int, x: int) -> str:
    try:
        return maze[y][x]
    except IndexError:
        return "#"


def follow(y: int, x: int, toward: dict, away: dict) -> int:
    face = "N"
    count = 1
    while square(y, x) != "E":
        face = toward[face]
        while square(y + STEP[face][0], x + STEP[face][1]) == "#":
            face = away[face]
        y += STEP[face][0]
        x += STEP[face][1]
        count += 1
    return count


def short(y: int, x: int) -> int:
    todo = [(y, x)]
    far = {(y, x): 1}
    for y, x in todo:
        if square(y, x) == "E":
            break
        for a, b in STEP.values():
            if square(y + a, x + b) != "#" and (y + a, x + b) not in far:
                far[y + a, x + b] = far[y, x] + 1
                todo.append((y + a, x + b))
    return far[y, x]


data = sys.stdin.read().split()
for i in range(int(data.pop(0))):
    w = int(data.pop(0))
    h = int(data.pop(0))
    maze = [data.pop(0) for j in range(h)]
    for j in range(h):
        if "S" in maze[j]:
            k = maze[j].find("S")
            print(follow(j, k, LEFT, RIGHT), follow(j, k, RIGHT, LEFT), short(j, k))
