// Counts from 1, tries every square in order, and leaves escaped runners on the exit.
#include <cstdio>

int N, M, K, wall[11][11], copy[11][11], R[11], C[11], er, ec, top, left, side;

bool holds(int r, int c) { return top <= r && r < top + side && left <= c && c < left + side; }

bool find() {
    for (side = 2; side <= N; side++)
        for (top = 1; top + side - 1 <= N; top++)
            for (left = 1; left + side - 1 <= N; left++)
                for (int i = 1; i <= M && holds(er, ec); i++)
                    if (holds(R[i], C[i]) && (R[i] != er || C[i] != ec)) return true;
    return false;
}

void turn(int &r, int &c) {
    if (!holds(r, c)) return;
    int i = r - top;
    r = top + c - left;
    c = left + side - 1 - i;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) scanf("%d", &wall[r][c]);
    for (int i = 1; i <= M; i++) scanf("%d %d", &R[i], &C[i]);
    scanf("%d %d", &er, &ec);
    int total = 0;
    while (K--) {
        for (int i = 1; i <= M; i++) {
            int r = R[i] < er ? R[i] + 1 : R[i] - 1, c = C[i] < ec ? C[i] + 1 : C[i] - 1;
            if (R[i] != er && !wall[r][C[i]]) R[i] = r, total++;
            else if (C[i] != ec && !wall[R[i]][c]) C[i] = c, total++;
        }
        if (!find()) break;
        for (int r = top; r < top + side; r++)
            for (int c = left; c < left + side; c++) {
                int y = r, x = c;
                turn(y, x);
                copy[y][x] = wall[r][c] > 0 ? wall[r][c] - 1 : 0;
            }
        for (int r = top; r < top + side; r++)
            for (int c = left; c < left + side; c++) wall[r][c] = copy[r][c];
        for (int i = 1; i <= M; i++) turn(R[i], C[i]);
        turn(er, ec);
    }
    printf("%d\n%d %d\n", total, er, ec);
    return 0;
}
