// Scans the grid with sentinels, and follows parents back from the target.
#include <cstdio>
#include <cstring>

int N, M, K;
int power[10][10], last[10][10], fromR[10][10], fromC[10][10];
bool visited[10][10], involved[10][10];
int dr[8] = {0, 1, 0, -1, 1, 1, -1, -1}, dc[8] = {1, 0, -1, 0, 1, -1, 1, -1};
int ar, ac, tr, tc;

void pick() {
    int low = 10000, high = -1, recent = -1, oldest = 1001;
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < M; c++) {
            int p = power[r][c], t = last[r][c];
            if (p <= 0) continue;
            if (p < low || (p == low && t > recent) || (p == low && t == recent && r + c > ar + ac) ||
                (p == low && t == recent && r + c == ar + ac && c > ac)) {
                low = p, recent = t, ar = r, ac = c;
            }
            if (p > high || (p == high && t < oldest) || (p == high && t == oldest && r + c < tr + tc) ||
                (p == high && t == oldest && r + c == tr + tc && c < tc)) {
                high = p, oldest = t, tr = r, tc = c;
            }
        }
    }
}

void hit(int r, int c, int damage) {
    power[r][c] -= damage;
    if (power[r][c] < 0) power[r][c] = 0;
    involved[r][c] = true;
}

bool laser() {
    memset(visited, 0, sizeof visited);
    int qr[100], qc[100], front = 0, rear = 1;
    qr[0] = ar, qc[0] = ac;
    visited[ar][ac] = true;
    while (front < rear) {
        int r = qr[front], c = qc[front];
        front++;
        for (int d = 0; d < 4; d++) {
            int nr = (r + dr[d] + N) % N, nc = (c + dc[d] + M) % M;
            if (visited[nr][nc] || power[nr][nc] == 0) continue;
            visited[nr][nc] = true;
            fromR[nr][nc] = r, fromC[nr][nc] = c;
            qr[rear] = nr, qc[rear] = nc;
            rear++;
        }
    }
    if (!visited[tr][tc]) return false;
    int r = fromR[tr][tc], c = fromC[tr][tc];
    while (r != ar || c != ac) {
        hit(r, c, power[ar][ac] / 2);
        int up = fromR[r][c];
        c = fromC[r][c];
        r = up;
    }
    return true;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) scanf("%d", &power[r][c]);
    for (int turn = 1; turn <= K; turn++) {
        int alive = 0;
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < M; c++) {
                involved[r][c] = false;
                if (power[r][c] > 0) alive++;
            }
        }
        if (alive <= 1) break;
        pick();
        power[ar][ac] += N + M;
        last[ar][ac] = turn;
        involved[ar][ac] = true;
        if (!laser()) {
            for (int d = 0; d < 8; d++) {
                int r = (tr + dr[d] + N) % N, c = (tc + dc[d] + M) % M;
                if (r != ar || c != ac) hit(r, c, power[ar][ac] / 2);
            }
        }
        hit(tr, tc, power[ar][ac]);
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++)
                if (power[r][c] > 0 && !involved[r][c]) power[r][c]++;
    }
    int answer = 0;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++)
            if (power[r][c] > answer) answer = power[r][c];
    printf("%d\n", answer);
    return 0;
}
