from itertools import combinations

n, m, d = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]


def aim(board: list[list[int]], col: int) -> "tuple[int, int] | None":
    found = []
    for r in range(n):
        for c in range(m):
            if board[r][c] == 1:
                dist = abs(n - r) + abs(col - c)
                if dist <= d:
                    found.append((dist, c, r))
    if not found:
        return None
    found.sort()
    return found[0][2], found[0][1]


best = 0
for archers in combinations(range(m), 3):
    board = [row[:] for row in start]
    kills = 0
    for _ in range(n):
        targets = []
        for col in archers:
            target = aim(board, col)
            if target:
                targets.append(target)
        for r, c in set(targets):
            board[r][c] = 0
            kills += 1
        board = [[0] * m] + board[:-1]
    best = max(best, kills)
print(best)
