// Keeps the room in one array, lists each loop once, and subtracts what is purified.
#include <cstdio>

int R, C, T, dust[2500], share[2500], loop[2][189], length[2], total;

void exchange(int a, int b) {
    if (dust[a] < 0 || dust[b] < 0) return;
    dust[a] += share[b] - share[a];
    dust[b] += share[a] - share[b];
}

void list(int half, int row, int far, int way) {
    int *cells = loop[half], n = 0;
    for (int c = 1; c < C - 1; c++) cells[n++] = row * C + c;
    for (int r = row; r != far; r += way) cells[n++] = r * C + C - 1;
    for (int c = C - 1; c > 0; c--) cells[n++] = far * C + c;
    for (int r = far; r != row; r -= way) cells[n++] = r * C;
    length[half] = n;
}

int main() {
    scanf("%d %d %d", &R, &C, &T);
    int lower = 0;
    for (int i = 0; i < R * C; i++) {
        scanf("%d", &dust[i]);
        if (dust[i] >= 0) total += dust[i];
        else lower = i / C;
    }
    list(0, lower - 1, 0, -1), list(1, lower, R - 1, 1);
    for (int t = 1; t <= T; t++) {
        for (int i = 0; i < R * C; i++) share[i] = dust[i] / 5;
        for (int i = 1; i < R * C; i++) {
            if (i % C > 0) exchange(i, i - 1);
            if (i >= C) exchange(i, i - C);
        }
        for (int half = 0; half < 2; half++) {
            total -= dust[loop[half][length[half] - 1]];
            for (int k = length[half] - 1; k > 0; k--) dust[loop[half][k]] = dust[loop[half][k - 1]];
            dust[loop[half][0]] = 0;
        }
    }
    printf("%d\n", total);
    return 0;
}
