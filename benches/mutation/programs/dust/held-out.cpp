// Spreads into a second board, and copies back by asking each cell where its wind comes from.
#include <cstdio>

int R, C, T, board[50][50], next[50][50], upper = -1;

int give(int r, int c, int amount) {
    if (r < 0 || c < 0 || r > R - 1 || c > C - 1 || board[r][c] < 0) return 0;
    next[r][c] += amount;
    return amount;
}

int after_wind(int r, int c) {
    int inward = r <= upper ? 1 : -1;
    if (r == upper || r == upper + 1) return c == 0 ? -1 : next[r][c - 1];
    if (c == C - 1) return next[r + inward][c];
    if (r == 0 || r == R - 1) return next[r][c + 1];
    return c == 0 ? next[r - inward][c] : next[r][c];
}

int main() {
    scanf("%d %d %d", &R, &C, &T);
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            scanf("%d", &board[r][c]);
            if (board[r][c] == -1 && upper == -1) upper = r;
        }
    }
    int sum = 0;
    for (; T > 0; T--) {
        for (int r = 0; r < R; r++)
            for (int c = 0; c < C; c++) next[r][c] = 0;
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) {
                if (board[r][c] <= 0) continue;
                int part = board[r][c] / 5;
                int given = give(r - 1, c, part) + give(r + 1, c, part) + give(r, c - 1, part) + give(r, c + 1, part);
                next[r][c] += board[r][c] - given;
            }
        }
        sum = 0;
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) {
                board[r][c] = after_wind(r, c);
                if (board[r][c] > 0) sum += board[r][c];
            }
        }
    }
    printf("%d\n", sum);
    return 0;
}
