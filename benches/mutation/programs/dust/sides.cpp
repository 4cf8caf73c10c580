// Spreads into a table of gains, and moves each side of each loop with its own loop.
#include <cstdio>

int R, C, T, A[50][50], gain[50][50], up, down;
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

void spread() {
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            if (A[r][c] < 5) continue;
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || y >= R || x < 0 || x >= C || A[y][x] == -1) continue;
                gain[y][x] += A[r][c] / 5, gain[r][c] -= A[r][c] / 5;
            }
        }
    }
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) A[r][c] += gain[r][c], gain[r][c] = 0;
}

void blow() {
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

int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) scanf("%d", &A[r][c]);
        if (A[r][0] == -1) up = r - 1, down = r;
    }
    while (T--) spread(), blow();
    int total = 2;
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) total += A[r][c];
    printf("%d\n", total);
    return 0;
}
