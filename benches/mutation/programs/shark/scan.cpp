// Measures the whole sea, then scans it for the nearest fish.
#include <cstdio>

int N, sea[20][20], dist[20][20], sr, sc, size = 2, eaten, seconds;
int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};
int qr[400], qc[400];

void bfs() {
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) dist[r][c] = -1;
    int front = 0, rear = 1;
    qr[0] = sr, qc[0] = sc;
    dist[sr][sc] = 0;
    for (; front < rear; front++) {
        for (int d = 0; d < 4; d++) {
            int r = qr[front] + dr[d], c = qc[front] + dc[d];
            if (r < 0 || r >= N || c < 0 || c >= N) continue;
            if (dist[r][c] != -1 || sea[r][c] > size) continue;
            dist[r][c] = dist[qr[front]][qc[front]] + 1;
            qr[rear] = r, qc[rear] = c;
            rear++;
        }
    }
}

int main() {
    scanf("%d", &N);
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) {
            scanf("%d", &sea[r][c]);
            if (sea[r][c] == 9) sr = r, sc = c, sea[r][c] = 0;
        }
    }
    while (true) {
        bfs();
        int nearest = 1000;
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                if (sea[r][c] > 0 && sea[r][c] < size && dist[r][c] > 0 && dist[r][c] < nearest) {
                    nearest = dist[r][c];
                    sr = r, sc = c;
                }
            }
        }
        if (nearest >= 1000) break;
        seconds += nearest;
        sea[sr][sc] = 0;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", seconds);
    return 0;
}
