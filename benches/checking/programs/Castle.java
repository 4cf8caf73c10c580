import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Castle {
    static int n, m, d, best;
    static int[][] start, map;
    static int[] picked = new int[3];
    static int[] dr = {0, -1, 0};
    static int[] dc = {-1, 0, 1};

    static int[] search(int wall, int col) {
        boolean[][] seen = new boolean[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {wall - 1, col, 1});
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[2] > d) break;
            if (map[now[0]][now[1]] == 1) return now;
            for (int k = 0; k < 3; k++) {
                int r = now[0] + dr[k], c = now[1] + dc[k];
                if (r < 0 || c < 0 || c >= m || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, now[2] + 1});
            }
        }
        return null;
    }

    static void choose(int count, int from) {
        if (count == 3) {
            map = new int[n][];
            for (int r = 0; r < n; r++) map[r] = start[r].clone();
            int score = 0;
            for (int wall = n; wall > 0; wall--) {
                List<int[]> shot = new ArrayList<>();
                for (int col : picked) {
                    int[] enemy = search(wall, col);
                    if (enemy != null) shot.add(enemy);
                }
                for (int[] enemy : shot) {
                    score += map[enemy[0]][enemy[1]];
                    map[enemy[0]][enemy[1]] = 0;
                }
            }
            best = Math.max(best, score);
            return;
        }
        for (int col = from; col < m; col++) {
            picked[count] = col;
            choose(count + 1, col + 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        start = new int[n][m];
        for (int[] row : start) for (int c = 0; c < m; c++) row[c] = in.nextInt();
        choose(0, 0);
        System.out.println(best);
    }
}
