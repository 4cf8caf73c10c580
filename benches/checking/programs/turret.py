from collections import deque

Cell = tuple[int, int]
n, m, k = map(int, input().split())
power = [list(map(int, input().split())) for _ in range(n)]
last = [[0] * m for _ in range(n)]


def laser(start: Cell, goal: Cell) -> "list[Cell] | None":
    queue: deque[tuple[Cell, list[Cell]]] = deque([(start, [])])
    seen = {start}
    while queue:
        (r, c), path = queue.popleft()
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            nr, nc = (r + dr) % n, (c + dc) % m
            if (nr, nc) in seen or power[nr][nc] <= 0:
                continue
            if (nr, nc) == goal:
                return path
            seen.add((nr, nc))
            queue.append(((nr, nc), path + [(nr, nc)]))
    return None


for turn in range(1, k + 1):
    alive = [(r, c) for r in range(n) for c in range(m) if power[r][c] > 0]
    if len(alive) == 1:
        break
    alive.sort(key=lambda p: (power[p[0]][p[1]], -last[p[0]][p[1]], -(p[0] + p[1]), -p[1]))
    (ar, ac), (tr, tc) = alive[0], alive[-1]
    power[ar][ac] += n + m
    last[ar][ac] = turn
    damage = power[ar][ac]
    others = laser((ar, ac), (tr, tc))
    if others is None:
        around = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
        others = [((tr + dr) % n, (tc + dc) % m) for dr, dc in around]
        others = [p for p in others if p != (ar, ac)]
    for r, c in others:
        power[r][c] = max(0, power[r][c] - damage // 2)
    power[tr][tc] = max(0, power[tr][tc] - damage)
    involved = set(others) | {(ar, ac), (tr, tc)}
    for r, c in alive:
        if (r, c) not in involved:
            power[r][c] += 1
print(max(map(max, power)))
