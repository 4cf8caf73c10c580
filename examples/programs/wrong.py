# A castle solution with one mistake in it, for `gridsiege check` to find.
from collections import deque
from itertools import combinations

n, m, d = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]


def aim(board: list[list[int]], col: int) -> "tuple[int, int] | None":
    queue = deque([(len(board) - 1, col, 1)])
    seen = set()
    while queue:
        r, c, dist = queue.popleft()
        if board[r][c]:
            return r, c
        for step in (r, c - 1), (r - 1, c), (r, c + 1):
            if dist < d and step[0] >= 0 and 0 <= step[1] < m and step not in seen:
                seen.add(step)
                queue.append((*step, dist + 1))
    return None


def play(archers: tuple[int, ...]) -> int:
    board = [row[:] for row in start]
    kills = 0
    while board:
        for col in archers:
            target = aim(board, col)
            if target:
                board[target[0]][target[1]] = 0
                kills += 1
        board.pop()
    return kills


print(max(play(archers) for archers in combinations(range(m), 3)))
