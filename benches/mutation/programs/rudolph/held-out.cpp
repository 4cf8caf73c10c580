// Scans the grid for the target, carries the shoved Santa along, and keeps a state for each.
#include <cstdio>

struct Point {
    int r, c;
} deer, where[31];

int N, M, P, C, D;
// 0 is awake, 1 and 2 are stunned, and -1 is out.
int field[50][50], state[31], total[31];
Point moves[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

bool off(Point p) { return p.r < 0 || p.r > N - 1 || p.c < 0 || p.c > N - 1; }

int toDeer(Point p) { return (deer.r - p.r) * (deer.r - p.r) + (deer.c - p.c) * (deer.c - p.c); }

void collide(int number, Point way, int force) {
    total[number] = total[number] + force;
    state[number] = 2;
    field[where[number].r][where[number].c] = 0;
    Point p = {deer.r + force * way.r, deer.c + force * way.c};
    for (int pushes = 0; pushes < 30 && number > 0; pushes++) {
        if (off(p)) {
            state[number] = -1;
            break;
        }
        int shoved = field[p.r][p.c];
        field[p.r][p.c] = number;
        where[number] = p;
        number = shoved;
        p.r += way.r, p.c += way.c;
    }
}

bool charge() {
    int nearest = 2 * N * N, chosen = 0;
    for (int r = N - 1; r >= 0; r--) {
        for (int c = N - 1; c >= 0; c--) {
            if (field[r][c] == 0 || toDeer({r, c}) >= nearest) continue;
            nearest = toDeer({r, c});
            chosen = field[r][c];
        }
    }
    if (chosen < 1) return false;
    Point goal = where[chosen];
    Point way = {(goal.r > deer.r) - (goal.r < deer.r), (goal.c > deer.c) - (goal.c < deer.c)};
    deer = {deer.r + way.r, deer.c + way.c};
    if (nearest <= 2) collide(chosen, way, C);
    return true;
}

void walk(int number) {
    Point from = where[number], best = from;
    for (int i = 0; i <= 3; i++) {
        Point p = {from.r + moves[i].r, from.c + moves[i].c};
        if (off(p) || field[p.r][p.c] != 0) continue;
        if (toDeer(best) > toDeer(p)) best = p;
    }
    if (best.r != deer.r || best.c != deer.c) {
        field[from.r][from.c] = 0;
        field[best.r][best.c] = number;
        where[number] = best;
    } else {
        collide(number, {from.r - best.r, from.c - best.c}, D);
    }
}

int main() {
    scanf("%d %d %d %d %d", &N, &M, &P, &C, &D);
    scanf("%d %d", &deer.r, &deer.c);
    deer.r -= 1, deer.c -= 1;
    for (int line = P; line > 0; line--) {
        int number = 0, r = 0, c = 0;
        scanf("%d %d %d", &number, &r, &c);
        where[number] = {--r, --c};
        field[r][c] = number;
    }
    while (M-- > 0 && charge()) {
        for (int number = 1; number < P + 1; number++)
            if (state[number] == 0) walk(number);
        for (int number = 1; number < P + 1; number++) {
            if (state[number] >= 0) total[number]++;
            if (state[number] >= 1) state[number]--;
        }
    }
    for (int number = 1; number < P + 1; number++) printf("%d ", total[number]);
    return 0;
}
