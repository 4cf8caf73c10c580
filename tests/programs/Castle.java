// A right program.
import java.io.*;
import java.util.*;

public class Castle {
    static int n, m, d;
    static StreamTokenizer input;

    static int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    static int aim(int[] board, int wall, int archer) {
        int nearest = Integer.MAX_VALUE, target = -1;
        for (int col = 0; col < m; col++) {
            for (int row = 0; row < wall; row++) {
                int dist = wall - row + Math.abs(col - archer);
                if (board[row * m + col] == 1 && dist <= d && dist < nearest) {
                    nearest = dist;
                    target = row * m + col;
                }
            }
        }
        return target;
    }

    static int play(int[] board, int... archers) {
        int kills = 0;
        for (int wall = n; wall > 0; wall--) {
            Queue<Integer> targets = new ArrayDeque<>();
            for (int archer : archers) targets.add(aim(board, wall, archer));
            for (int target : targets) {
                if (target < 0) continue;
                kills += board[target];
                board[target] = 0;
            }
        }
        return kills;
    }

    public static void main(String[] args) throws IOException {
        input = new StreamTokenizer(new InputStreamReader(System.in));
        n = next();
        m = next();
        d = next();
        int[] cells = new int[n * m];
        for (int cell = 0; cell < cells.length; cell++) cells[cell] = next();
        int best = 0;
        for (int a = 0; a < m; a++) {
            for (int b = a + 1; b < m; b++) {
                for (int c = b + 1; c < m; c++) best = Math.max(best, play(cells.clone(), a, b, c));
            }
        }
        System.out.println(best);
    }
}
