// Numbers the cells, packs the tie-breaks into one key, and repairs by giving every turret 1.
#include <cstdio>

int N, M, K, hp[100], shot[100], parent[100], line[100];

long long key(int at) {
    int row = at / M, col = at % M;
    long long packed = hp[at];
    packed = packed * 1000 + (999 - shot[at]);
    packed = packed * 19 + (18 - row - col);
    return packed * 10 + (9 - col);
}

int beside(int at, int down, int right) {
    int row = at / M + down, col = at % M + right;
    if (row == -1) row = N - 1;
    if (row == N) row = 0;
    if (col == -1) col = M - 1;
    if (col == M) col = 0;
    return row * M + col;
}

void hurt(int at, int amount) { hp[at] = hp[at] > amount ? hp[at] - amount - 1 : -1; }

int main() {
    scanf("%d %d %d", &N, &M, &K);
    int cells = N * M;
    for (int i = 0; i < cells; i++) scanf("%d", &hp[i]);
    for (int time = 0; time < K; time++) {
        int from = -1, to = -1;
        for (int i = 0; i < cells; i++) {
            parent[i] = -1;
            if (hp[i] < 1) continue;
            if (from < 0 || key(i) < key(from)) from = i;
            if (to < 0 || key(i) > key(to)) to = i;
        }
        if (from == to) break;
        int attack = hp[from] + N + M, size = 0;
        shot[from] = time + 1;
        line[size++] = parent[from] = from;
        for (int i = 0; i < size && parent[to] == -1; i++) {
            int at = line[i];
            int around[4] = {beside(at, 0, 1), beside(at, 1, 0), beside(at, 0, -1), beside(at, -1, 0)};
            for (int next : around) {
                if (hp[next] > 0 && parent[next] < 0) {
                    parent[next] = at;
                    line[size++] = next;
                }
            }
        }
        bool alive[100];
        for (int i = 0; i < cells; i++) alive[i] = hp[i] > 0;
        if (parent[to] >= 0) {
            for (int at = parent[to]; at != from; at = parent[at]) hurt(at, attack >> 1);
        } else {
            for (int i = 0; i < 9; i++)
                if (i != 4) hurt(beside(to, i / 3 - 1, i % 3 - 1), attack >> 1);
        }
        hurt(to, attack);
        hp[from] = attack - 1;
        for (int i = 0; i < cells; i++)
            if (alive[i]) hp[i]++;
    }
    int top = hp[0];
    for (int i = 1; i < cells; i++) top = hp[i] > top ? hp[i] : top;
    printf("%d\n", top);
    return 0;
}
