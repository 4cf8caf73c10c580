// Breaks ties by walking the diagonals in order, and carries each route through the queue.
#include <algorithm>
#include <cstdio>
using namespace std;

struct Cell {
    int attack, when;
    bool busy, queued;
} grid[10][10];

struct Route {
    int y, x, length;
    char steps[64];
} routes[100];

int N, M, K;
int wy[4] = {0, 1, 0, -1}, wx[4] = {1, 0, -1, 0};

void strike(Cell &cell, int amount) {
    cell.attack = max(0, cell.attack - amount);
    cell.busy = true;
}

bool round_of(int now) {
    int sy = 0, sx = 0, ey = 0, ex = 0, count = 0;
    Cell weakest = {987654321, 0, false, false}, strongest = {0, 1000, false, false};
    for (int sum = N + M - 2; sum >= 0; sum--) {
        for (int x = M - 1; x >= 0; x--) {
            int y = sum - x;
            if (y < 0 || y >= N || grid[y][x].attack == 0) continue;
            Cell &cell = grid[y][x];
            cell.busy = cell.queued = false;
            count++;
            if (cell.attack < weakest.attack || (cell.attack == weakest.attack && cell.when > weakest.when))
                weakest = cell, sy = y, sx = x;
            if (cell.attack > strongest.attack || (cell.attack == strongest.attack && cell.when <= strongest.when))
                strongest = cell, ey = y, ex = x;
        }
    }
    if (count == 1) return false;
    int full = grid[sy][sx].attack += N + M;
    grid[sy][sx].when = now;
    grid[sy][sx].busy = grid[sy][sx].queued = true;
    int head = 0, tail = 0;
    routes[tail++] = {sy, sx, 0, {}};
    for (; head != tail && !(routes[head].y == ey && routes[head].x == ex); head++) {
        for (int way = 0; way <= 3; way++) {
            int y = (routes[head].y + N + wy[way]) % N, x = (routes[head].x + M + wx[way]) % M;
            if (grid[y][x].attack != 0 && !grid[y][x].queued) {
                grid[y][x].queued = true;
                Route &longer = routes[tail++] = routes[head];
                longer.y = y, longer.x = x;
                longer.steps[longer.length++] = way;
            }
        }
    }
    if (head < tail) {
        for (int i = 0, y = sy, x = sx; i < routes[head].length - 1; i++) {
            int way = routes[head].steps[i];
            y = (y + N + wy[way]) % N, x = (x + M + wx[way]) % M;
            strike(grid[y][x], full / 2);
        }
        strike(grid[ey][ex], full);
    } else {
        for (int i = ey - 1; i < ey + 2; i++) {
            for (int j = ex - 1; j < ex + 2; j++) {
                int y = (i + N) % N, x = (j + M) % M;
                if (y == sy && x == sx) continue;
                strike(grid[y][x], y == ey && x == ex ? full : full / 2);
            }
        }
    }
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++)
            if (!grid[y][x].busy && grid[y][x].attack >= 1) grid[y][x].attack += 1;
    return true;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) scanf("%d", &grid[y][x].attack);
    int now = 0;
    while (K-- > 0 && round_of(++now)) continue;
    int best = -1;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) best = max(best, grid[y][x].attack);
    printf("%d\n", best);
    return 0;
}
