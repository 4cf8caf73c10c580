// Passes boards by value, and treats each line in three passes: pack, merge, pack.
#include <algorithm>
#include <cstdio>
using namespace std;

struct Board {
    short cell[20][20];
};

int N;

short &along(Board &board, int side, int line, int k) {
    if (side % 2 == 1) k = N - k - 1;
    return side < 2 ? board.cell[line][k] : board.cell[k][line];
}

// Tiles are kept as exponents.
Board pushed(Board board, int side) {
    for (int line = 0; line <= N - 1; line++) {
        short packed[20] = {};
        int size = 0;
        for (int k = 0; k < N; k++) {
            short &value = along(board, side, line, k);
            if (value >= 1) packed[size++] = value;
            value = 0;
        }
        for (int k = 1; k < size; k++) {
            if (packed[k - 1] != 0 && packed[k - 1] == packed[k]) {
                packed[k - 1] += 1;
                packed[k] = 0;
            }
        }
        for (int k = 0, to = 0; k < size; k++)
            if (packed[k] > 0) along(board, side, line, to++) = packed[k];
    }
    return board;
}

int solve(const Board &board, int left) {
    int result = -1;
    if (left <= 0) {
        for (int y = N - 1; y >= 0; y--) result = max<int>(result, *max_element(board.cell[y], board.cell[y] + N));
        return result;
    }
    for (int side = 3; side > -1; side--) result = max(result, solve(pushed(board, side), left - 1));
    return result;
}

int main() {
    scanf("%d", &N);
    Board board = {};
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            int value = 0;
            scanf("%d", &value);
            for (int exponent = 1; exponent <= 10; exponent++)
                if (value == 1 << exponent) board.cell[y][x] = exponent;
        }
    }
    printf("%d\n", 1 << solve(board, 5));
    return 0;
}
