// Labels the unions depth-first, counting from 1, and stops when nothing changes.
#include <cstdio>
#include <cstdlib>

int N, L, R, A[51][51], label[51][51], sum[2501], count[2501], labels;

void visit(int y, int x, int from) {
    if (y < 1 || x < 1 || y > N || x > N || label[y][x] != 0) return;
    if (from >= 0 && (abs(A[y][x] - from) < L || abs(A[y][x] - from) > R)) return;
    label[y][x] = labels, sum[labels] += A[y][x], count[labels]++;
    visit(y - 1, x, A[y][x]), visit(y + 1, x, A[y][x]), visit(y, x - 1, A[y][x]), visit(y, x + 1, A[y][x]);
}

bool day() {
    labels = 0;
    for (int y = 1; y <= N; y++)
        for (int x = 1; x <= N; x++)
            if (label[y][x] == 0) labels++, sum[labels] = count[labels] = 0, visit(y, x, -1);
    bool changed = false;
    for (int y = 1; y <= N; y++) {
        for (int x = 1; x <= N; x++) {
            int average = sum[label[y][x]] / count[label[y][x]];
            if (average != A[y][x]) changed = true;
            A[y][x] = average, label[y][x] = 0;
        }
    }
    return changed;
}

int main() {
    scanf("%d %d %d", &N, &L, &R);
    for (int y = 1; y <= N; y++)
        for (int x = 1; x <= N; x++) scanf("%d", &A[y][x]);
    int days = 0;
    while (day()) days++;
    printf("%d\n", days);
    return 0;
}
