// A right program.
#include <stdio.h>
#include <string.h>

static int n, m, d, start[15][15];

static int play(const int archers[3]) {
    int board[15][15], kills = 0;
    memcpy(board, start, sizeof board);
    for (int wall = n; wall > 0; wall--) {
        int *targets[3] = {NULL, NULL, NULL};
        for (int i = 0; i < 3; i++) {
            int nearest = 99;
            for (int col = 0; col < m; col++) {
                for (int row = 0; row < wall; row++) {
                    int dist = wall - row + (col > archers[i] ? col - archers[i] : archers[i] - col);
                    if (board[row][col] && dist <= d && dist < nearest) {
                        nearest = dist;
                        targets[i] = &board[row][col];
                    }
                }
            }
        }
        for (int i = 0; i < 3; i++) {
            if (targets[i]) {
                kills += *targets[i];
                *targets[i] = 0;
            }
        }
    }
    return kills;
}

int main(void) {
    if (scanf("%d %d %d", &n, &m, &d) != 3) n = m = 0;
    for (int cell = 0; cell < n * m; cell++) {
        if (scanf("%d", &start[cell / m][cell % m]) != 1) return 1;
    }
    int best = 0;
    for (int a = 0; a < m; a++) {
        for (int b = a + 1; b < m; b++) {
            for (int c = b + 1; c < m; c++) {
                const int archers[3] = {a, b, c};
                int kills = play(archers);
                if (kills > best) best = kills;
            }
        }
    }
    printf("%d\n", best);
    return 0;
}
