// Searches breadth-first, and writes each union's average from the queue.
#include <cstdio>
#include <cstdlib>

int N, L, R, people[50][50], qr[2500], qc[2500];
bool seen[50][50];
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

bool unite(int sr, int sc) {
    int size = 1, total = 0;
    qr[0] = sr, qc[0] = sc, seen[sr][sc] = true;
    for (int i = 0; i < size; i++) {
        total += people[qr[i]][qc[i]];
        for (int d = 0; d < 4; d++) {
            int r = qr[i] + dr[d], c = qc[i] + dc[d];
            if (r < 0 || r >= N || c < 0 || c >= N || seen[r][c]) continue;
            int gap = abs(people[r][c] - people[qr[i]][qc[i]]);
            if (gap >= L && gap <= R) seen[r][c] = true, qr[size] = r, qc[size++] = c;
        }
    }
    for (int i = 0; i < size; i++) people[qr[i]][qc[i]] = total / size;
    return size > 1;
}

int main() {
    scanf("%d %d %d", &N, &L, &R);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &people[r][c]);
    int days = 0;
    for (;; days++) {
        bool moved = false;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++) seen[r][c] = false;
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (!seen[r][c] && unite(r, c)) moved = true;
        if (!moved) break;
    }
    printf("%d\n", days);
    return 0;
}
