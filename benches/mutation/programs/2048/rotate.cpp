// Only ever moves left, turns the board between tries, and gives up on boards that cannot win.
#include <algorithm>
#include <cstdio>
using namespace std;

int N, best = 2;
int level[6][21][21], spare[21][21];

void rotate(int k) {
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) spare[j][N + 1 - i] = level[k][i][j];
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) level[k][i][j] = spare[i][j];
}

int slide(int k) {
    int largest = 0;
    for (int i = 1; i <= N; i++) {
        int line[20], count = 0, filled = 0;
        for (int j = 1; j <= N; j++)
            if (level[k][i][j] != 0) line[count++] = level[k][i][j];
        for (int j = 0; j < count; j++) {
            int tile = line[j];
            if (j + 1 < count && line[j + 1] == tile) tile += line[++j];
            level[k + 1][i][++filled] = tile;
            largest = max(largest, tile);
        }
        while (filled < N) level[k + 1][i][++filled] = 0;
    }
    return largest;
}

void search(int k) {
    for (int turn = 1; turn <= 4; turn++) {
        int largest = slide(k);
        best = max(best, largest);
        if (k < 4 && largest << (4 - k) > best) search(k + 1);
        rotate(k);
    }
}

int main() {
    scanf("%d", &N);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) scanf("%d", &level[0][i][j]);
    search(0);
    printf("%d\n", best);
    return 0;
}
