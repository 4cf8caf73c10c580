// Follows the statement line by line, with one turn to each round of the loop.
#include <cstdio>

int N, M, r, c, d, room[50][50], cleaned;
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

int main() {
    scanf("%d %d %d %d %d", &N, &M, &r, &c, &d);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &room[i][j]);
    while (true) {
        if (room[r][c] == 0) room[r][c] = 2, cleaned++;
        bool dirty = false;
        for (int k = 0; k < 4; k++)
            if (room[r + dr[k]][c + dc[k]] == 0) dirty = true;
        if (dirty) {
            d = (d + 3) % 4;
            if (room[r + dr[d]][c + dc[d]] == 0) r += dr[d], c += dc[d];
        } else {
            r -= dr[d], c -= dc[d];
            if (room[r][c] == 1) break;
        }
    }
    printf("%d\n", cleaned);
    return 0;
}
