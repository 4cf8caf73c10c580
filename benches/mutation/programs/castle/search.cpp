// Counts from 1, moves the archers up, and searches breadth-first from each.
#include <cstdio>
#include <cstring>

int N, M, D, best;
int field[16][16], dead[16][16], seen[16][16], stamp;
int chosen[3];
int dr[3] = {0, -1, 0}, dc[3] = {-1, 0, 1};
struct Node {
    int r, c, dist;
} queue[100];

// An enemy killed in this very turn can still be aimed at.
int shoot(int wall, int col) {
    int head = 0, tail = 0;
    queue[tail++] = {wall - 1, col, 1};
    seen[wall - 1][col] = ++stamp;
    while (head < tail) {
        Node now = queue[head++];
        if (field[now.r][now.c] == 1) {
            if (dead[now.r][now.c] == wall) return 0;
            if (dead[now.r][now.c] == 0) {
                dead[now.r][now.c] = wall;
                return 1;
            }
        }
        if (now.dist >= D) continue;
        for (int d = 0; d < 3; d++) {
            int r = now.r + dr[d], c = now.c + dc[d];
            if (r < 1 || c < 1 || c > M || seen[r][c] == stamp) continue;
            seen[r][c] = stamp;
            queue[tail++] = {r, c, now.dist + 1};
        }
    }
    return 0;
}

void choose(int count, int from) {
    if (count == 3) {
        memset(dead, 0, sizeof dead);
        int kills = 0;
        for (int wall = N + 1; wall > 1; wall--)
            for (int a = 0; a < 3; a++) kills += shoot(wall, chosen[a]);
        best = best < kills ? kills : best;
        return;
    }
    for (int c = from; c <= M; c++) {
        chosen[count] = c;
        choose(count + 1, c + 1);
    }
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++) scanf("%d", &field[r][c]);
    choose(0, 1);
    printf("%d\n", best);
    return 0;
}
