"""Destroy the Turret, with debug prints. The tests fill in STYLE and IS_WRONG."""

import pprint
import sys
from collections import deque

STYLE = "plain"
IS_WRONG = False


def show(grid):
    if STYLE == "lists":
        print(*grid, sep="\n")
    elif STYLE == "nested":
        print("board =", grid)
    elif STYLE == "pprint":
        pprint.pprint(grid, width=40)
    elif STYLE == "tabs":
        print("\n".join("\t".join(f"{value:4}" for value in row) for row in grid), end="\n\n")
    elif STYLE == "numbered":
        for index, row in enumerate(grid):
            print(f"[DEBUG] row {index}:", *row)
    elif STYLE == "double-spaced":
        for row in grid:
            print(*row, end="\n\n")
    elif STYLE == "bordered":
        for row in [[0] * m, *grid]:
            print(0, *row)
    else:
        for row in grid:
            print(*row, file=sys.stderr if STYLE == "stderr" else sys.stdout)


def neighbours(cell, steps):
    return [((cell[0] + down) % n, (cell[1] + right) % m) for down, right in steps]


def grazed_by(attacker, target):
    routes, queue = {attacker: []}, deque([attacker])
    while queue:
        cell = queue.popleft()
        for r, c in neighbours(cell, [(0, 1), (1, 0), (0, -1), (-1, 0)]):
            if board[r][c] > 0 and (r, c) not in routes:
                routes[r, c] = [*routes[cell], (r, c)]
                queue.append((r, c))
    around = neighbours(target, [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)])
    return set(routes.get(target, around)) - {attacker, target}


n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
fired = [[0] * m for _ in range(n)]
if STYLE in ("start", "several"):
    show(board)
for turn in range(1, k + 1):
    live = [(r, c) for r in range(n) for c in range(m) if board[r][c] > 0]
    if len(live) < 2:
        break
    live.sort(key=lambda at: (board[at[0]][at[1]], -fired[at[0]][at[1]], -sum(at), -at[1]))
    (ar, ac), (tr, tc) = live[0], live[-1]
    board[ar][ac] += n + m
    fired[ar][ac] = turn
    power, grazed = board[ar][ac], grazed_by(live[0], live[-1])
    if STYLE == "several":
        show(board)
    board[tr][tc] -= power
    if STYLE == "several":
        show(board)
    for r, c in grazed:
        board[r][c] -= (power + IS_WRONG) // 2
    if STYLE != "negative":
        board = [[max(value, 0) for value in row] for row in board]
    if STYLE in ("before-repair", "several"):
        show(board)
    for r, c in set(live[1:-1]) - grazed:
        board[r][c] += 1
    if STYLE == "chatter":
        print(f"--- {turn} ---\nattacker {live[0]} target {live[-1]}")
        print(ar, ac, tr, tc, power)
    if STYLE == "other-grids":
        show(fired)
        show([[int((r, c) in grazed) for c in range(m)] for r in range(n)])
    if STYLE != "before-repair" and not (STYLE == "odd-turns" and turn % 2 == 0):
        show(board)
print(max(map(max, board)))
