// A plain solution of a batch of duels: a breadth-first search over rectangles for each order.
#include <cstdio>

struct Knight {
    int r, c, h, w, health, damage;
} knight[31];

int L, N, Q, board[42][42];
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

void obey(int ordered, int d) {
    if (knight[ordered].health <= 0) return;
    int queue[31], traps[31] = {}, size = 0;
    bool seen[31] = {};
    queue[size++] = ordered;
    seen[ordered] = true;
    for (int head = 0; head < size; head++) {
        const Knight &k = knight[queue[head]];
        int top = k.r + dr[d], left = k.c + dc[d], bottom = top + k.h, right = left + k.w;
        if (top < 1 || left < 1 || bottom > L + 1 || right > L + 1) return;
        for (int r = top; r < bottom; r++)
            for (int c = left; c < right; c++) {
                if (board[r][c] == 2) return;
                traps[head] += board[r][c];
            }
        for (int i = 1; i <= N; i++) {
            const Knight &o = knight[i];
            if (seen[i] || o.health <= 0) continue;
            if (o.r >= bottom || o.r + o.h <= top || o.c >= right || o.c + o.w <= left) continue;
            seen[i] = true;
            queue[size++] = i;
        }
    }
    traps[0] = 0;
    for (int i = 0; i < size; i++) {
        Knight &k = knight[queue[i]];
        k.r += dr[d];
        k.c += dc[d];
        k.health -= traps[i];
        k.damage += traps[i];
    }
}

int main() {
    int count = 0;
    scanf("%d", &count);
    for (int number = 1; number <= count; number++) {
        scanf("%d %d %d", &L, &N, &Q);
        for (int r = 1; r <= L; r++)
            for (int c = 1; c <= L; c++) scanf("%d", &board[r][c]);
        for (int i = 1; i <= N; i++) {
            Knight &k = knight[i];
            scanf("%d %d %d %d %d", &k.r, &k.c, &k.h, &k.w, &k.health);
            k.damage = 0;
        }
        for (int order = 0; order < Q; order++) {
            int i = 0, d = 0;
            scanf("%d %d", &i, &d);
            obey(i, d);
        }
        int total = 0;
        for (int i = 1; i <= N; i++)
            if (knight[i].health > 0) total += knight[i].damage;
        printf("#%d %d\n", number, total);
    }
    return 0;
}
