// Scans the whole board for each archer, and shifts the rows down.
#include <cstdio>
#include <cstdlib>
#include <cstring>

int N, M, D, origin[15][15], board[15][15], answer;

int play(int *archer) {
    memcpy(board, origin, sizeof origin);
    int kills = 0;
    for (int turn = 0; turn < N; turn++) {
        int tr[3], tc[3];
        for (int a = 0; a < 3; a++) {
            int best = 99;
            tr[a] = tc[a] = -1;
            for (int i = N - 1; i >= 0; i--) {
                for (int j = 0; j < M; j++) {
                    if (board[i][j] == 0) continue;
                    int d = N - i + abs(archer[a] - j);
                    if (d > D) continue;
                    if (d < best || (d == best && j < tc[a])) {
                        best = d;
                        tr[a] = i;
                        tc[a] = j;
                    }
                }
            }
        }
        for (int a = 0; a < 3; a++) {
            if (tr[a] >= 0 && board[tr[a]][tc[a]] == 1) {
                board[tr[a]][tc[a]] = 0;
                kills++;
            }
        }
        for (int i = N - 1; i > 0; i--)
            for (int j = 0; j < M; j++) board[i][j] = board[i - 1][j];
        for (int j = 0; j < M; j++) board[0][j] = 0;
    }
    return kills;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &origin[i][j]);
    for (int i = 0; i < M - 2; i++) {
        for (int j = i + 1; j < M - 1; j++) {
            for (int k = j + 1; k < M; k++) {
                int archer[3] = {i, j, k};
                int kills = play(archer);
                if (kills > answer) answer = kills;
            }
        }
    }
    printf("%d\n", answer);
    return 0;
}
