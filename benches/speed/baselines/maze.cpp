// A plain solution of a batch of mazes. Each runner's best square comes from a formula, not a search.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

int N, M, K, wall[11][11], turned[11][11], R[10], C[10], er, ec;
bool escaped[10];

void turn(int &r, int &c, int top, int left, int side) {
    int i = r - top, j = c - left;
    r = top + j;
    c = left + side - 1 - i;
}

int solve() {
    int total = 0, remaining = M;
    for (int second = 0; second < K; second++) {
        for (int i = 0; i < M; i++) {
            if (escaped[i]) continue;
            int dr = (er > R[i]) - (er < R[i]), dc = (ec > C[i]) - (ec < C[i]);
            if (dr != 0 && wall[R[i] + dr][C[i]] == 0) {
                R[i] += dr;
                total++;
            } else if (dc != 0 && wall[R[i]][C[i] + dc] == 0) {
                C[i] += dc;
                total++;
            }
            if (R[i] == er && C[i] == ec) {
                escaped[i] = true;
                remaining--;
            }
        }
        if (remaining == 0) break;
        int side = N + 1, top = 0, left = 0;
        for (int i = 0; i < M; i++) {
            if (escaped[i]) continue;
            int s = max(abs(R[i] - er), abs(C[i] - ec)) + 1;
            int t = max(1, max(R[i], er) - s + 1), l = max(1, max(C[i], ec) - s + 1);
            if (s < side || (s == side && (t < top || (t == top && l < left)))) side = s, top = t, left = l;
        }
        for (int i = 0; i < side; i++)
            for (int j = 0; j < side; j++) turned[j][side - 1 - i] = max(0, wall[top + i][left + j] - 1);
        for (int i = 0; i < side; i++)
            for (int j = 0; j < side; j++) wall[top + i][left + j] = turned[i][j];
        for (int i = 0; i < M; i++)
            if (!escaped[i] && R[i] >= top && R[i] < top + side && C[i] >= left && C[i] < left + side)
                turn(R[i], C[i], top, left, side);
        turn(er, ec, top, left, side);
    }
    return total;
}

int main() {
    int count = 0;
    scanf("%d", &count);
    for (int number = 1; number <= count; number++) {
        scanf("%d %d %d", &N, &M, &K);
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= N; c++) scanf("%d", &wall[r][c]);
        for (int i = 0; i < M; i++) {
            scanf("%d %d", &R[i], &C[i]);
            escaped[i] = false;
        }
        scanf("%d %d", &er, &ec);
        int total = solve();
        printf("#%d %d\n%d %d\n", number, total, er, ec);
    }
    return 0;
}
