// Joins sets across each open border, in one flat array.
#include <cstdio>

int N, L, R, people[2500], parent[2500], total[2500], size[2500], opened;

int find(int at) { return parent[at] == at ? at : parent[at] = find(parent[at]); }

void border(int a, int b) {
    int gap = people[a] > people[b] ? people[a] - people[b] : people[b] - people[a];
    if (gap < L || gap > R) return;
    opened++;
    a = find(a), b = find(b);
    if (a != b) parent[b] = a, total[a] += total[b], size[a] += size[b];
}

int main() {
    scanf("%d %d %d", &N, &L, &R);
    int cells = N * N, days = -1;
    for (int i = 0; i < cells; i++) scanf("%d", &people[i]);
    do {
        days++;
        opened = 0;
        for (int i = 0; i < cells; i++) parent[i] = i, total[i] = people[i], size[i] = 1;
        for (int i = 0; i < cells; i++) {
            if (i % N != N - 1) border(i, i + 1);
            if (i + N < cells) border(i, i + N);
        }
        for (int i = 0; i < cells; i++) people[i] = total[find(i)] / size[find(i)];
    } while (opened > 0);
    printf("%d\n", days);
    return 0;
}
