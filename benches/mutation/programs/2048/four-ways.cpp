// Writes each direction out, and restores the board after each branch.
#include <cstdio>
#include <cstring>

int N, board[20][20], answer;

void up() {
    for (int c = 0; c < N; c++) {
        int to = 0;
        for (int r = 1; r < N; r++) {
            int tile = board[r][c];
            if (tile == 0) continue;
            board[r][c] = 0;
            if (board[to][c] == 0) board[to][c] = tile;
            else if (board[to][c] == tile) board[to++][c] = tile * 2;
            else board[++to][c] = tile;
        }
    }
}

void down() {
    for (int c = 0; c < N; c++) {
        int to = N - 1;
        for (int r = N - 2; r >= 0; r--) {
            int tile = board[r][c];
            if (tile == 0) continue;
            board[r][c] = 0;
            if (board[to][c] == 0) board[to][c] = tile;
            else if (board[to][c] == tile) board[to--][c] = tile * 2;
            else board[--to][c] = tile;
        }
    }
}

void left() {
    for (int r = 0; r < N; r++) {
        int to = 0;
        for (int c = 1; c < N; c++) {
            int tile = board[r][c];
            if (tile == 0) continue;
            board[r][c] = 0;
            if (board[r][to] == 0) board[r][to] = tile;
            else if (board[r][to] == tile) board[r][to++] = tile * 2;
            else board[r][++to] = tile;
        }
    }
}

void right() {
    for (int r = 0; r < N; r++) {
        int to = N - 1;
        for (int c = N - 2; c >= 0; c--) {
            int tile = board[r][c];
            if (tile == 0) continue;
            board[r][c] = 0;
            if (board[r][to] == 0) board[r][to] = tile;
            else if (board[r][to] == tile) board[r][to--] = tile * 2;
            else board[r][--to] = tile;
        }
    }
}

void dfs(int depth) {
    if (depth == 5) {
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (board[r][c] > answer) answer = board[r][c];
        return;
    }
    int saved[20][20];
    memcpy(saved, board, sizeof board);
    for (int way = 0; way < 4; way++) {
        if (way == 0) up();
        if (way == 1) down();
        if (way == 2) left();
        if (way == 3) right();
        dfs(depth + 1);
        memcpy(board, saved, N * sizeof board[0]);
    }
}

int main() {
    scanf("%d", &N);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &board[r][c]);
    dfs(0);
    printf("%d\n", answer);
    return 0;
}
