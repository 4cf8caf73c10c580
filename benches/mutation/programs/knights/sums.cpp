// Counts from 0, grows the group as a bit mask until it settles, and counts traps and walls by prefix sums.
#include <algorithm>
#include <cstdio>
using namespace std;

int L, N, Q, sum[3][41][41], top[30], lft[30], bottom[30], rgt[30], health[30], lost[30];
const int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};

int among(int kind, int i, int d) {
    int a = top[i] + dy[d], b = lft[i] + dx[d], y = bottom[i] + dy[d], x = rgt[i] + dx[d];
    if (a < 0 || b < 0 || y > L || x > L) return 1;
    return sum[kind][y][x] - sum[kind][a][x] - sum[kind][y][b] + sum[kind][a][b];
}

int main() {
    scanf("%d %d %d", &L, &N, &Q);
    for (int y = 0; y < L; y++)
        for (int x = 0; x < L; x++) {
            int cell = 0;
            scanf("%d", &cell);
            for (int k = 1; k < 3; k++) sum[k][y + 1][x + 1] = sum[k][y][x + 1] + sum[k][y + 1][x] - sum[k][y][x] + (cell == k);
        }
    for (int i = 0; i < N; i++) {
        scanf("%d %d %d %d %d", &top[i], &lft[i], &bottom[i], &rgt[i], &health[i]);
        bottom[i] += --top[i], rgt[i] += --lft[i];
    }
    for (; Q > 0; Q--) {
        int ordered = 0, d = 0, walls = 0, done = 0;
        scanf("%d %d", &ordered, &d);
        if (health[--ordered] < 1) continue;
        int group = 1 << ordered;
        while (group != done) {
            int i = __builtin_ctz(group ^ done);
            done |= 1 << i;
            walls += among(2, i, d);
            for (int j = 0; j < N; j++)
                if (health[j] >= 1 && max(top[i] + dy[d], top[j]) < min(bottom[i] + dy[d], bottom[j]) &&
                    max(lft[i] + dx[d], lft[j]) < min(rgt[i] + dx[d], rgt[j]))
                    group |= 1 << j;
        }
        for (int i = 0; i < N && walls == 0; i++) {
            if (!(group >> i & 1)) continue;
            int traps = i == ordered ? 0 : among(1, i, d);
            health[i] -= traps, lost[i] += traps;
            top[i] += dy[d], bottom[i] += dy[d], lft[i] += dx[d], rgt[i] += dx[d];
        }
    }
    int total = 0;
    for (int i = 0; i < N; i++) total += health[i] > 0 ? lost[i] : 0;
    printf("%d\n", total);
    return 0;
}
