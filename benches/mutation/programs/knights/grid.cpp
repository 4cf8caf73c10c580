// Paints the knights on a grid with a border of walls, and searches depth-first over their cells.
#include <cstdio>

struct Knight {
    int y, x, h, w, health, damage;
    bool moves;
} knight[31];

int L, N, Q, board[42][42], owner[42][42], dy, dx;

int paint(int id, int with) {
    int traps = 0;
    for (int i = 0; i < knight[id].h; i++)
        for (int j = 0; j < knight[id].w; j++) {
            owner[knight[id].y + i][knight[id].x + j] = with;
            traps += board[knight[id].y + i][knight[id].x + j];
        }
    return traps;
}

bool push(int id) {
    Knight &k = knight[id];
    k.moves = true;
    for (int y = k.y + dy; y < k.y + dy + k.h; y++)
        for (int x = k.x + dx; x < k.x + dx + k.w; x++) {
            if (board[y][x] == 2) return false;
            if (owner[y][x] != 0 && !knight[owner[y][x]].moves && !push(owner[y][x])) return false;
        }
    return true;
}

int main() {
    scanf("%d %d %d", &L, &N, &Q);
    for (int y = 0; y <= L + 1; y++)
        for (int x = 0; x <= L + 1; x++) {
            board[y][x] = 2;
            if (y > 0 && y <= L && x > 0 && x <= L) scanf("%d", &board[y][x]);
        }
    for (int id = 1; id <= N; id++) {
        scanf("%d %d %d %d %d", &knight[id].y, &knight[id].x, &knight[id].h, &knight[id].w, &knight[id].health);
        paint(id, id);
    }
    for (int q = 0; q < Q; q++) {
        int ordered = 0, d = 0;
        scanf("%d %d", &ordered, &d);
        dy = (d == 2) - (d == 0), dx = (d == 1) - (d == 3);
        for (Knight &k : knight) k.moves = false;
        if (knight[ordered].damage >= knight[ordered].health || !push(ordered)) continue;
        for (int id = 1; id <= N; id++)
            if (knight[id].moves) paint(id, 0);
        for (int id = 1; id <= N; id++) {
            if (!knight[id].moves) continue;
            knight[id].y += dy, knight[id].x += dx;
            if (id != ordered) knight[id].damage += paint(id, 0);
            if (knight[id].damage < knight[id].health) paint(id, id);
        }
    }
    int total = 0;
    for (Knight &k : knight) total += k.damage < k.health ? k.damage : 0;
    printf("%d\n", total);
    return 0;
}
