// Has no grid, counts from 0, tries Rudolph's eight steps, and counts each stun down.
#include <cstdio>

struct Santa {
    int y, x, stun, points;
    bool alive;
} santa[30];

int N, M, P, C, D, ry, rx, remaining;
const int dy[8] = {-1, 0, 1, 0, -1, 1, 1, -1}, dx[8] = {0, 1, 0, -1, 1, 1, -1, -1};

int gap(int y1, int x1, int y2, int x2) {
    int y = y1 - y2, x = x1 - x2;
    return y * y + x * x;
}

int who(int y, int x, int except) {
    for (int i = 0; i < P; i++)
        if (i != except && santa[i].alive && santa[i].y == y && santa[i].x == x) return i;
    return -1;
}

void crash(int id, int dir, int power) {
    santa[id].points += power;
    santa[id].stun = 2;
    while (id >= 0) {
        Santa &s = santa[id];
        s.y += dy[dir] * power;
        s.x += dx[dir] * power;
        if (s.y < 0 || s.x < 0 || s.y >= N || s.x >= N) {
            s.alive = false;
            remaining--;
            return;
        }
        id = who(s.y, s.x, id);
        power = 1;
    }
}

void moveRudolph() {
    int key = 99999999, ty = 0, tx = 0;
    for (int i = 0; i < P; i++) {
        int mine = gap(ry, rx, santa[i].y, santa[i].x) * 2500 - santa[i].y * 50 - santa[i].x;
        if (santa[i].alive && mine < key) key = mine, ty = santa[i].y, tx = santa[i].x;
    }
    int dir = 0, least = 5000;
    for (int d = 0; d < 8; d++) {
        int after = gap(ry + dy[d], rx + dx[d], ty, tx);
        if (after < least) least = after, dir = d;
    }
    ry += dy[dir], rx += dx[dir];
    if (ry == ty && rx == tx) crash(who(ry, rx, -1), dir, C);
}

void moveSanta(int id) {
    Santa &s = santa[id];
    int dir = 4, now = gap(s.y, s.x, ry, rx), least = 5000;
    for (int d = 3; d >= 0; d--) {
        int after = gap(s.y + dy[d], s.x + dx[d], ry, rx);
        if (after < now && after <= least && who(s.y + dy[d], s.x + dx[d], id) < 0) least = after, dir = d;
    }
    if (dir > 3) return;
    s.y += dy[dir], s.x += dx[dir];
    if (s.y == ry && s.x == rx) crash(id, (dir + 2) % 4, D);
}

int main() {
    scanf("%d %d %d %d %d %d %d", &N, &M, &P, &C, &D, &ry, &rx);
    ry--, rx--;
    for (remaining = 0; remaining < P; remaining++) {
        int id = 0, y = 0, x = 0;
        scanf("%d %d %d", &id, &y, &x);
        santa[id - 1] = {y - 1, x - 1, 0, 0, true};
    }
    for (int t = 0; t < M && remaining > 0; t++) {
        moveRudolph();
        for (int i = 0; i < P; i++)
            if (santa[i].alive && santa[i].stun == 0) moveSanta(i);
        for (int i = 0; i < P; i++) {
            if (santa[i].stun > 0) santa[i].stun--;
            if (santa[i].alive) santa[i].points += 1;
        }
    }
    for (int i = 0; i < P; i++) printf("%d ", santa[i].points);
    return 0;
}
