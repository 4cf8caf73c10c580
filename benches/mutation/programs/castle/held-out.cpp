// Walks outwards in diamonds, on a vector of rows that loses its last each turn.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int N, M, D;

int aim(const vector<int> &cells, int rows, int archer) {
    for (int reach = 1; reach <= D; reach++) {
        for (int col = max(0, archer - reach + 1); col <= min(M - 1, archer + reach - 1); col++) {
            int row = rows - (reach - abs(col - archer));
            if (row >= 0 && cells[row * 15 + col] > 0) return row * 15 + col;
        }
    }
    return -1;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    vector<int> given(225);
    int top = 14;
    for (int i = 0; i < N * M; i++) {
        scanf("%d", &given[i / M * 15 + i % M]);
        if (given[i / M * 15 + i % M] != 0) top = min(top, i / M);
    }
    vector<int> stands(M, 0);
    for (int i = 1; i <= 3; i++) stands[M - i] = 1;
    int most = 0;
    do {
        vector<int> cells = given;
        int removed = 0;
        for (int rows = N; rows > top; rows--) {
            int targets[3], count = 0;
            for (int col = 0; col < M; col++) {
                if (stands[col] != 1) continue;
                int target = aim(cells, rows, col);
                if (target > -1) targets[count++] = target;
            }
            while (count > 0) {
                count -= 1;
                removed += cells[targets[count]];
                cells[targets[count]] = 0;
            }
        }
        most = max(most, removed);
    } while (next_permutation(stands.begin(), stands.end()));
    printf("%d\n", most);
    return 0;
}
