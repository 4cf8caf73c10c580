// Counts from 1, and searches breadth-first over rectangles.
#include <cstdio>

int L, N, Q, board[41][41], R[31], C[31], H[31], W[31], health[31], first[31];
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

void obey(int ordered, int d) {
    int queue[30], traps[31] = {}, size = 0;
    bool seen[31] = {};
    queue[size++] = ordered;
    seen[ordered] = true;
    for (int head = 0; head < size; head++) {
        int k = queue[head], top = R[k] + dr[d], left = C[k] + dc[d];
        int bottom = top + H[k] - 1, right = left + W[k] - 1;
        if (top < 1 || left < 1 || bottom > L || right > L) return;
        for (int r = top; r <= bottom; r++)
            for (int c = left; c <= right; c++) {
                if (board[r][c] == 2) return;
                if (board[r][c] == 1) traps[k]++;
            }
        for (int i = 1; i <= N; i++) {
            if (seen[i] || health[i] <= 0) continue;
            if (R[i] > bottom || R[i] + H[i] - 1 < top || C[i] > right || C[i] + W[i] - 1 < left) continue;
            seen[i] = true;
            queue[size++] = i;
        }
    }
    traps[ordered] = 0;
    for (int i = 1; i <= N; i++)
        if (seen[i]) R[i] += dr[d], C[i] += dc[d], health[i] -= traps[i];
}

int main() {
    scanf("%d %d %d", &L, &N, &Q);
    for (int r = 1; r <= L; r++)
        for (int c = 1; c <= L; c++) scanf("%d", &board[r][c]);
    for (int i = 1; i <= N; i++) {
        scanf("%d %d %d %d %d", &R[i], &C[i], &H[i], &W[i], &health[i]);
        first[i] = health[i];
    }
    while (Q--) {
        int i = 0, d = 0;
        scanf("%d %d", &i, &d);
        if (health[i] > 0) obey(i, d);
    }
    int total = 0;
    for (int i = 1; i <= N; i++)
        if (health[i] > 0) total += first[i] - health[i];
    printf("%d\n", total);
    return 0;
}
