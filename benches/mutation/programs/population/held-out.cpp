// Opens the borders first, then gathers each union with a stack, and stamps cells with the day.
#include <algorithm>
#include <cstdio>

int N, L, R, land[50][50], stamp[50][50], stack[2500], members[2500];
bool east[50][50], south[50][50];

bool opens(int a, int b) { return L <= std::max(a, b) - std::min(a, b) && std::max(a, b) - std::min(a, b) <= R; }

void share(int start, int day) {
    int top = 0, count = 0, sum = 0;
    auto push = [&](int r, int c) {
        if (stamp[r][c] < day) stamp[r][c] = day, stack[top++] = r * N + c;
    };
    push(start / N, start % N);
    while (top > 0) {
        int at = stack[--top], r = at / N, c = at % N;
        members[count++] = at, sum += land[r][c];
        if (east[r][c]) push(r, c + 1);
        if (south[r][c]) push(r + 1, c);
        if (c > 0 && east[r][c - 1]) push(r, c - 1);
        if (r > 0 && south[r - 1][c]) push(r - 1, c);
    }
    for (int i = 0; i < count; i++) land[members[i] / N][members[i] % N] = sum / count;
}

int main() {
    scanf("%d %d %d", &N, &L, &R);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++) scanf("%d", &land[r][c]);
    int day = 1;
    while (true) {
        int open = 0;
        for (int r = 0; r < N; r++) {
            for (int c = 0; c < N; c++) {
                east[r][c] = c + 1 < N && opens(land[r][c], land[r][c + 1]);
                south[r][c] = r + 1 < N && opens(land[r][c], land[r + 1][c]);
                open += east[r][c] + south[r][c];
            }
        }
        if (open == 0) break;
        for (int at = 0; at < N * N; at++) share(at, day);
        day++;
    }
    printf("%d\n", day - 1);
    return 0;
}
