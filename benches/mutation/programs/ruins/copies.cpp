// Rotates a copy for each option, and finds relics by a queue.
#include <cstdio>
#include <cstring>

int K, M, site[5][5], trial[5][5], best[5][5], wall[300], used;
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

void turn(int top, int left) {
    int block[3][3];
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++) block[j][2 - i] = trial[top + i][left + j];
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++) trial[top + i][left + j] = block[i][j];
}

int collect(int grid[5][5]) {
    bool seen[5][5] = {};
    int value = 0, qr[25], qc[25];
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (seen[r][c]) continue;
            int size = 1;
            qr[0] = r, qc[0] = c, seen[r][c] = true;
            for (int at = 0; at < size; at++) {
                for (int d = 0; d < 4; d++) {
                    int y = qr[at] + dr[d], x = qc[at] + dc[d];
                    if (y < 0 || y > 4 || x < 0 || x > 4 || seen[y][x] || grid[y][x] != grid[r][c]) continue;
                    seen[y][x] = true;
                    qr[size] = y, qc[size++] = x;
                }
            }
            if (size < 3) continue;
            value += size;
            for (int at = 0; at < size; at++) grid[qr[at]][qc[at]] = 0;
        }
    }
    return value;
}

int main() {
    scanf("%d %d", &K, &M);
    for (int r = 0; r < 5; r++)
        for (int c = 0; c < 5; c++) scanf("%d", &site[r][c]);
    for (int i = 0; i < M; i++) scanf("%d", &wall[i]);
    for (int t = 0; t < K; t++) {
        int score = 0;
        for (int angle = 1; angle <= 3; angle++) {
            for (int left = 0; left < 3; left++) {
                for (int top = 0; top < 3; top++) {
                    memcpy(trial, site, sizeof site);
                    for (int i = 0; i < angle; i++) turn(top, left);
                    int value = collect(trial);
                    if (value > score) score = value, memcpy(best, trial, sizeof site);
                }
            }
        }
        if (score == 0) break;
        memcpy(site, best, sizeof site);
        for (int more = score; more > 0; score += more) {
            for (int c = 0; c < 5; c++)
                for (int r = 4; r >= 0; r--)
                    if (site[r][c] == 0) site[r][c] = wall[used++];
            more = collect(site);
        }
        printf("%d ", score);
    }
    printf("\n");
    return 0;
}
