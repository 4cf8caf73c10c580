// Walls the sea in, numbers its cells, searches ring by ring, and counts the fish of each size.
#include <cstdio>

int N, cell[484], mark[484], stock[7], ring[2][80];
int step[4] = {-22, -1, 1, 22};

int hunt(int &shark, int body, int meal) {
    int count = 1;
    ring[0][0] = shark;
    mark[shark] = meal;
    for (int far = 1; count > 0 && far < 400; far++) {
        int found = 0, prey = 500;
        for (int i = 0; i < count; i++) {
            for (int way : step) {
                int next = ring[(far - 1) % 2][i] + way;
                if (mark[next] >= meal || body < cell[next]) continue;
                mark[next] = meal;
                ring[far % 2][found++] = next;
                if (cell[next] != 0 && cell[next] != body && next < prey) prey = next;
            }
        }
        if (prey < 461) {
            shark = prey;
            return far;
        }
        count = found;
    }
    return 0;
}

int main() {
    scanf("%d", &N);
    for (int i = 0; i < 484; i++) cell[i] = 99;
    int shark = 0;
    for (int i = 1; i < N + 1; i++) {
        for (int j = 1; j < N + 1; j++) {
            int value = 0;
            scanf("%d", &value);
            if (value >= 9) shark = i * 22 + j, value = 0;
            cell[i * 22 + j] = value;
            stock[value]++;
        }
    }
    int body = 2, growsAt = 2, total = 0;
    for (int meal = 1; meal <= 399; meal++) {
        int edible = 0;
        for (int size = 1; size < body && size <= 6; size++) edible += stock[size];
        if (edible <= 0) break;
        int far = hunt(shark, body, meal);
        if (far < 1) break;
        total += far;
        stock[cell[shark]] -= 1;
        cell[shark] = 0;
        if (meal >= growsAt) growsAt += ++body;
    }
    printf("%d\n", total);
    return 0;
}
