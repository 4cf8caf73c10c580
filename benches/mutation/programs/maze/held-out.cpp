// Keeps each runner's own steps, compares squares field by field, and turns one by transposing and mirroring.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Runner {
    int row, col, steps;
    bool out;
};

int N, M, K, maze[11][11], exitRow, exitCol;
vector<Runner> runners;

bool tryStep(Runner &one, int dr, int dc) {
    int row = one.row + dr, col = one.col + dc;
    if (row < 1 || row > N || col < 1 || col > N || maze[row][col] >= 1) return false;
    if (abs(row - exitRow) + abs(col - exitCol) > abs(one.row - exitRow) + abs(one.col - exitCol)) return false;
    one.row = row, one.col = col, one.steps += 1;
    one.out = row == exitRow && col == exitCol;
    return true;
}

void spin(int r1, int c1, int r2, int c2) {
    int size = r2 - r1 + 1;
    for (int i = 0; i < size; i++)
        for (int j = i + 1; j < size; j++) swap(maze[r1 + i][c1 + j], maze[r1 + j][c1 + i]);
    for (int r = r1; r <= r2; r++) {
        for (int a = c1, b = c2; a < b; a++, b--) swap(maze[r][a], maze[r][b]);
        for (int c = c1; c <= c2; c++)
            if (maze[r][c] != 0) maze[r][c]--;
    }
    for (Runner &one : runners) {
        if (one.row < r1 || one.row > r2 || one.col < c1 || one.col > c2) continue;
        int down = one.row - r1;
        one.row = r1 + (one.col - c1), one.col = c2 - down;
    }
    int down = exitRow - r1;
    exitRow = r1 + (exitCol - c1), exitCol = c2 - down;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) scanf("%d", &maze[r][c]);
    runners.resize(M);
    for (Runner &one : runners) scanf("%d %d", &one.row, &one.col);
    scanf("%d %d", &exitRow, &exitCol);
    for (int time = 0; time < K; time++) {
        int size = 11, top = 0, left = 0;
        for (Runner &one : runners) {
            if (!one.out && !tryStep(one, 1, 0) && !tryStep(one, -1, 0) && !tryStep(one, 0, 1)) tryStep(one, 0, -1);
            if (one.out) continue;
            int s = max(abs(one.row - exitRow), abs(one.col - exitCol)) + 1;
            int t = max(max(one.row, exitRow) - s + 1, 1), l = max(max(one.col, exitCol) - s + 1, 1);
            if (s < size || (s == size && t < top) || (s == size && t == top && l < left)) size = s, top = t, left = l;
        }
        if (size > N) break;
        spin(top, left, top + size - 1, left + size - 1);
    }
    int total = 0;
    for (Runner &one : runners) total += one.steps;
    printf("%d\n%d %d\n", total, exitRow, exitCol);
    return 0;
}
