# A right program.
import sys
from itertools import combinations

n, m, d, *cells = map(int, sys.stdin.read().split())


def aim(board, wall, archer):
    nearest, target = 99, None
    for col in range(m):
        for row in range(wall - 1, max(wall - d, 0) - 1, -1):
            if board[row * m + col]:
                dist = wall - row + abs(col - archer)
                if dist <= d and dist < nearest:
                    nearest, target = dist, row * m + col
                break
    return target


def play(archers):
    board = cells[:]
    for wall in range(n, 0, -1):
        for target in {aim(board, wall, archer) for archer in archers} - {None}:
            board[target] = 0
    return sum(cells) - sum(board)


print(max(map(play, combinations(range(m), 3))))
