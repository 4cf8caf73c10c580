// Counts from 1, gathers from the neighbours, and carries one amount round each loop.
#include <cstdio>

int R, C, T, room[2][51][51], now, top;
int dy[4] = {0, -1, 0, 1}, dx[4] = {1, 0, -1, 0};

bool inside(int y, int x) { return 1 <= y && y <= R && 1 <= x && x <= C; }
bool holds(int y, int x) { return inside(y, x) && !(x == 1 && (y == top || y == top + 1)); }

void blow(int y, int turn) {
    int x = 2, d = 0, carried = 0;
    while (holds(y, x)) {
        int here = room[now][y][x];
        room[now][y][x] = carried, carried = here;
        if (!inside(y + dy[d], x + dx[d])) d = (d + turn) % 4;
        y += dy[d], x += dx[d];
    }
}

int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int y = 1; y <= R; y++)
        for (int x = 1; x <= C; x++) scanf("%d", &room[0][y][x]);
    while (room[0][top][1] >= 0) top++;
    for (int t = 0; t < T; t++) {
        for (int y = 1; y <= R; y++) {
            for (int x = 1; x <= C; x++) {
                int amount = room[now][y][x];
                for (int d = 0; d < 4; d++)
                    if (holds(y + dy[d], x + dx[d])) amount += room[now][y + dy[d]][x + dx[d]] / 5 - room[now][y][x] / 5;
                room[1 - now][y][x] = amount;
            }
        }
        now = 1 - now;
        blow(top, 1), blow(top + 1, 3);
    }
    int total = 0;
    for (int y = 1; y <= R; y++)
        for (int x = 1; x <= C; x++)
            if (holds(y, x)) total += room[now][y][x];
    printf("%d\n", total);
    return 0;
}
