// Counts from 1, and turns a vector instead of an index.
#include <cstdio>

int N, M, cell[51][51], done[51][51];

struct Robot {
    int row, col, down, right;
    void turn() {
        int old = down;
        down = -right;
        right = old;
    }
    bool sees_dirt() { return cell[row + down][col + right] == 0 && done[row + down][col + right] == 0; }
};

int main() {
    int r, c, d, answer = 0;
    scanf("%d %d %d %d %d", &N, &M, &r, &c, &d);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%d", &cell[i][j]);
    Robot robot = {r + 1, c + 1, 0, 0};
    if (d % 2 == 0) robot.down = d - 1;
    else robot.right = 2 - d;
    while (cell[robot.row][robot.col] != 1) {
        if (done[robot.row][robot.col]++ == 0) answer++;
        int sign = -1;
        for (int look = 0; look < 4 && sign < 0; look++) {
            robot.turn();
            if (robot.sees_dirt()) sign = 1;
        }
        robot.row += sign * robot.down;
        robot.col += sign * robot.right;
    }
    printf("%d\n", answer);
    return 0;
}
