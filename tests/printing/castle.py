"""Castle Defense, with debug prints for every placement. The tests fill in STYLE and IS_WRONG."""

from itertools import combinations

STYLE = "plain"
IS_WRONG = False


def show(grid, archers):
    if STYLE == "archer-row":
        grid = [*grid, [2 * (c in archers) for c in range(m)]]
    for row in grid:
        print(*row, sep="" if STYLE == "packed" else " ")
    if STYLE == "shrinking":
        print()


def play(archers):
    grid, kills = [row[:] for row in board], 0
    if STYLE == "chatter":
        print("archers", archers)
    if STYLE == "start":
        show(grid, archers)
    for turn in range(n):
        wall = n - turn if STYLE in ("walking", "shrinking") else n
        targets = set()
        for archer in archers:
            enemies = [
                (wall - r + abs(c - archer), c, r) for r in range(wall) for c in range(m) if grid[r][c]
            ]
            if enemies and min(enemies)[0] <= d:
                _, c, r = min(enemies)
                targets.add((r, c))
                if IS_WRONG:
                    grid[r][c] = 0
        for r, c in targets:
            grid[r][c] = 0
        kills += len(targets)
        if STYLE in ("before-move", "several"):
            show(grid, archers)
        if STYLE == "shrinking":
            grid.pop()
        elif STYLE != "walking":
            grid = [[0] * m, *grid[:-1]]
        if STYLE == "chatter":
            print(f"turn {turn}: kills {kills}")
        if STYLE != "before-move":
            show(grid, archers)
        if STYLE == "stops-when-empty" and not any(map(any, grid)):
            break
    return kills


n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
print(max(play(archers) for archers in combinations(range(m), 3)))
