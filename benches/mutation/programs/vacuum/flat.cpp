// Keeps the room in one array, and counts failed looks as the older wording does.
#include <cstdio>

int N, M, room[2500];

int main() {
    int r, c, d;
    scanf("%d %d %d %d %d", &N, &M, &r, &c, &d);
    for (int i = 0; i < N * M; i++) scanf("%d", &room[i]);
    int step[4] = {-M, 1, M, -1}, at = r * M + c, count = 1, failed = 0;
    room[at] = -1;
    while (room[at] < 1) {
        d = d == 0 ? 3 : d - 1;
        if (room[at + step[d]] == 0) {
            at += step[d];
            room[at] = -1;
            count++;
            failed = 0;
        } else if (++failed == 4) {
            at -= step[d];
            failed = 0;
        }
    }
    printf("%d\n", count);
    return 0;
}
