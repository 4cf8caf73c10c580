// Counts from 0, looks only along each knight's front edge, and moves the group once nothing blocks it.
#include <cstdio>
#include <vector>
using namespace std;

struct Knight {
    int row, col, height, width, health, taken;
    bool alive;
} knights[30];

int L, N, Q, cell[40][40];

int standingOn(int row, int col) {
    for (int i = 0; i < N; i++) {
        Knight &k = knights[i];
        if (k.alive && row >= k.row && row < k.row + k.height && col >= k.col && col < k.col + k.width) return i;
    }
    return -1;
}

bool gather(int first, int d, vector<int> &group) {
    bool joined[30] = {};
    group.push_back(first);
    for (int next = 0; next < (int)group.size(); next++) {
        Knight k = knights[group[next]];
        int length = d % 2 == 0 ? k.width : k.height;
        for (int i = 0; i < length; i++) {
            int row = k.row + i, col = k.col + i;
            if (d == 0) row = k.row - 1;
            if (d == 1) col = k.col + k.width;
            if (d == 2) row = k.row + k.height;
            if (d == 3) col = k.col - 1;
            if (row < 0 || row >= L || col < 0 || col >= L || cell[row][col] > 1) return false;
            int other = standingOn(row, col);
            if (other == -1 || joined[other]) continue;
            joined[other] = true;
            group.push_back(other);
        }
    }
    return true;
}

int main() {
    scanf("%d %d %d", &L, &N, &Q);
    for (int row = 0; row < L; row++)
        for (int col = 0; col < L; col++) scanf("%d", &cell[row][col]);
    for (int i = 0; i < N; i++) {
        Knight &k = knights[i];
        scanf("%d %d %d %d %d", &k.row, &k.col, &k.height, &k.width, &k.health);
        k.row -= 1, k.col -= 1, k.alive = true;
    }
    for (int order = 1; order <= Q; order++) {
        int number = 0, d = 0;
        scanf("%d %d", &number, &d);
        vector<int> group;
        if (!knights[number - 1].alive || !gather(number - 1, d, group)) continue;
        for (int i : group) {
            Knight &k = knights[i];
            if (d % 2 == 0) k.row += d - 1;
            else k.col += 2 - d;
            if (i + 1 == number) continue;
            for (int row = k.row; row < k.row + k.height; row++)
                for (int col = k.col; col < k.col + k.width; col++) k.taken += cell[row][col];
            if (k.taken >= k.health) k.alive = false;
        }
    }
    int total = 0;
    for (int i = 0; i < N; i++)
        if (knights[i].alive) total += knights[i].taken;
    printf("%d\n", total);
    return 0;
}
