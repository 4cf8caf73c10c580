// A plain solution of Population Movement, for a count and then that many inputs.
#include <cstdio>
#include <cstdlib>
#include <cstring>

static int N, L, R, people[50][50], qr[2500], qc[2500];
static bool seen[50][50];
static const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

static bool unite(int sr, int sc) {
    int size = 1, total = 0;
    qr[0] = sr, qc[0] = sc, seen[sr][sc] = true;
    for (int i = 0; i < size; i++) {
        int here = people[qr[i]][qc[i]];
        total += here;
        for (int d = 0; d < 4; d++) {
            int r = qr[i] + dr[d], c = qc[i] + dc[d];
            if (r < 0 || r >= N || c < 0 || c >= N || seen[r][c]) continue;
            int gap = abs(people[r][c] - here);
            if (gap >= L && gap <= R) seen[r][c] = true, qr[size] = r, qc[size++] = c;
        }
    }
    if (size == 1) return false;
    for (int i = 0; i < size; i++) people[qr[i]][qc[i]] = total / size;
    return true;
}

static int solve() {
    scanf("%d %d %d", &N, &L, &R);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &people[r][c]);
    for (int days = 0;; days++) {
        bool moved = false;
        memset(seen, 0, sizeof seen);
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (!seen[r][c] && unite(r, c)) moved = true;
        if (!moved) return days;
    }
}

int main() {
    int count;
    scanf("%d", &count);
    for (int number = 1; number <= count; number++) printf("#%d %d\n", number, solve());
}
