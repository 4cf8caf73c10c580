// A plain solution of Goodbye, Fine Dust!, for a count and then that many inputs.
#include <cstdio>

static int R, C, A[50][50], gain[50][50], up, down;
static const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

static void spread() {
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            if (A[r][c] < 5) continue;
            int share = A[r][c] / 5, given = 0;
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || y >= R || x < 0 || x >= C || A[y][x] == -1) continue;
                gain[y][x] += share, given += share;
            }
            gain[r][c] -= given;
        }
    }
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) A[r][c] += gain[r][c], gain[r][c] = 0;
}

static void blow() {
    for (int r = up - 1; r > 0; r--) A[r][0] = A[r - 1][0];
    for (int c = 0; c < C - 1; c++) A[0][c] = A[0][c + 1];
    for (int r = 0; r < up; r++) A[r][C - 1] = A[r + 1][C - 1];
    for (int c = C - 1; c > 1; c--) A[up][c] = A[up][c - 1];
    for (int r = down + 1; r < R - 1; r++) A[r][0] = A[r + 1][0];
    for (int c = 0; c < C - 1; c++) A[R - 1][c] = A[R - 1][c + 1];
    for (int r = R - 1; r > down; r--) A[r][C - 1] = A[r - 1][C - 1];
    for (int c = C - 1; c > 1; c--) A[down][c] = A[down][c - 1];
    A[up][1] = A[down][1] = 0;
}

static int solve() {
    int T, total = 2;
    scanf("%d %d %d", &R, &C, &T);
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) scanf("%d", &A[r][c]);
        if (A[r][0] == -1) up = r - 1, down = r;
    }
    while (T--) spread(), blow();
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) total += A[r][c];
    return total;
}

int main() {
    int count;
    scanf("%d", &count);
    for (int number = 1; number <= count; number++) printf("#%d %d\n", number, solve());
}
