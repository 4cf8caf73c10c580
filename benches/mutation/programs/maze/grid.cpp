// Keeps everything on one grid: a count of runners is negative, and the exit is -11.
#include <cstdio>
#include <cstring>

int N, M, K, now[10][10], next[10][10], ey, ex;

bool rotate() {
    for (int s = 1; s < N; s++)
        for (int y = ey < s ? 0 : ey - s; y <= ey && y + s < N; y++)
            for (int x = ex < s ? 0 : ex - s; x <= ex && x + s < N; x++) {
                bool found = false;
                for (int i = y; i <= y + s; i++)
                    for (int j = x; j <= x + s; j++)
                        if (next[i][j] < 0 && next[i][j] > -11) found = true;
                if (!found) continue;
                for (int i = 0; i <= s; i++)
                    for (int j = 0; j <= s; j++) {
                        int value = next[y + s - j][x + i];
                        now[y + i][x + j] = value > 0 ? value - 1 : value;
                        if (value == -11) ey = y + i, ex = x + j;
                    }
                return true;
            }
    return false;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < N; x++) scanf("%d", &now[y][x]);
    for (int i = 0; i <= M; i++) {
        scanf("%d %d", &ey, &ex);
        now[--ey][--ex]--;
    }
    now[ey][ex] = -11;
    int total = 0;
    for (int t = 1; t <= K; t++) {
        memcpy(next, now, sizeof now);
        for (int y = 0; y < N; y++)
            for (int x = 0; x < N; x++) {
                if (now[y][x] >= 0) continue;
                int ny = y + (ey > y) - (ey < y), nx = x + (ex > x) - (ex < x);
                if (ny != y && now[ny][x] <= 0) nx = x;
                else if (nx != x && now[y][nx] <= 0) ny = y;
                else continue;
                total -= now[y][x];
                next[y][x] -= now[y][x];
                if (now[ny][nx] != -11) next[ny][nx] += now[y][x];
            }
        memcpy(now, next, sizeof now);
        if (!rotate()) break;
    }
    printf("%d\n%d %d\n", total, ey + 1, ex + 1);
    return 0;
}
