// Counts through the sequences in base 4, and slides each tile cell by cell, with a flag for merged ones.
#include <cstdio>

int N, first[400], tile[400], mergedAt[400], moves, biggest;
const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

bool tilt(int d) {
    bool changed = false;
    moves++;
    for (int i = 0; i < N * N; i++) {
        int at = dy[d] + dx[d] < 0 ? i : N * N - 1 - i;
        if (tile[at] < 2) continue;
        int y = at / N + dy[d], x = at % N + dx[d];
        while (y >= 0 && y < N && x >= 0 && x < N) {
            int next = y * N + x;
            if (tile[next] > 0 && (tile[next] != tile[at] || mergedAt[next] == moves)) break;
            bool merges = tile[next] == tile[at];
            tile[next] += tile[at];
            tile[at] = 0;
            changed = true;
            if (merges) {
                mergedAt[next] = moves;
                if (biggest < tile[next]) biggest = tile[next];
                break;
            }
            at = next, y += dy[d], x += dx[d];
        }
    }
    return changed;
}

int main() {
    scanf("%d", &N);
    for (int i = 0; i < N * N; i++) {
        scanf("%d", &first[i]);
        if (first[i] >= biggest) biggest = first[i];
    }
    int ceiling = biggest * 32;
    for (int code = 0; code < 1024 && biggest < ceiling; code++) {
        for (int i = 0; i < N * N; i++) tile[i] = first[i];
        for (int rest = code, step = 0; step < 5; step++, rest /= 4)
            if (!tilt(rest % 4)) break;
    }
    printf("%d\n", biggest);
    return 0;
}
