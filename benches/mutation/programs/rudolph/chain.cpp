// Marks Rudolph on the grid, moves a chain from its far end, and adds the turns survived at the end.
#include <algorithm>
#include <cstdio>
#include <tuple>
using namespace std;

int N, M, P, C, D, now;
int at[52][52], X[32], Y[32], bonus[31], lasted[31], knocked[31];

int square(int x, int y) { return (X[31] - x) * (X[31] - x) + (Y[31] - y) * (Y[31] - y); }

int sign(int value) { return value > 0 ? 1 : value < 0 ? -1 : 0; }

void put(int id, int x, int y) {
    if (min(x, y) <= 0 || max(x, y) > N) {
        lasted[id] = now;
        return;
    }
    at[x][y] = id;
    X[id] = x, Y[id] = y;
}

void fly(int id, int dx, int dy, int power) {
    bonus[id] += power;
    knocked[id] = now;
    int x = X[31] + dx * power, y = Y[31] + dy * power, length = 0;
    if (0 < x && x < N + 1 && 0 < y && y < N + 1)
        while (at[x + dx * length][y + dy * length] >= 1) length++;
    for (int i = length; i > 0; i--) put(at[x + dx * (i - 1)][y + dy * (i - 1)], x + dx * i, y + dy * i);
    put(id, x, y);
}

int main() {
    scanf("%d %d %d %d %d %d %d", &N, &M, &P, &C, &D, &X[31], &Y[31]);
    for (int i = 1; i <= P; i++) {
        int id = 0, x = 0, y = 0;
        scanf("%d %d %d", &id, &x, &y);
        put(id, x, y);
        lasted[id] = M, knocked[id] = -2;
    }
    for (now = 0; now < M; now++) {
        tuple<int, int, int> best = {-4803, 0, 0};
        for (int i = 1; i <= P; i++)
            if (lasted[i] > now) best = max(best, make_tuple(-square(X[i], Y[i]), X[i], Y[i]));
        if (get<1>(best) < 1) break;
        int dx = sign(get<1>(best) - X[31]), dy = sign(get<2>(best) - Y[31]);
        int victim = at[X[31] + dx][Y[31] + dy];
        at[X[31]][Y[31]] = 0;
        put(31, X[31] + dx, Y[31] + dy);
        if (victim != 0) fly(victim, dx, dy, C);
        for (int i = 1; i <= P; i++) {
            if (lasted[i] <= now || now - knocked[i] <= 1) continue;
            int x = X[i], y = Y[i];
            int options[4][2] = {{x - 1, y}, {x, y + 1}, {x + 1, y}, {x, y - 1}};
            for (auto &to : options) {
                if (at[to[0]][to[1]] > 0 && at[to[0]][to[1]] <= 30) continue;
                if (square(to[0], to[1]) < square(x, y)) x = to[0], y = to[1];
            }
            at[X[i]][Y[i]] = 0;
            if (at[x][y] == 31) {
                fly(i, X[i] - x, Y[i] - y, D);
            } else {
                put(i, x, y);
            }
        }
    }
    for (int i = 1; i <= P; i++) printf("%d ", bonus[i] + lasted[i]);
    return 0;
}
