import java.io.*;
import java.util.*;

public class Turret {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};
    static int n, m;
    static int[] power, last;

    static int step(int cell, int dr, int dc) {
        return (cell / m + dr + n) % n * m + (cell % m + dc + m) % m;
    }

    static int weaker(int a, int b) {
        if (power[a] != power[b]) return power[a] - power[b];
        if (last[a] != last[b]) return last[b] - last[a];
        if (a / m + a % m != b / m + b % m) return b / m + b % m - a / m - a % m;
        return b % m - a % m;
    }

    static List<Integer> grazed(int attacker, int target) {
        int[] from = new int[n * m];
        Arrays.fill(from, -1);
        from[attacker] = attacker;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(attacker);
        while (!queue.isEmpty()) {
            int cell = queue.poll();
            for (int way = 0; way < 4; way++) {
                int next = step(cell, DR[way], DC[way]);
                if (from[next] >= 0 || power[next] <= 0) continue;
                from[next] = cell;
                queue.add(next);
            }
        }
        List<Integer> cells = new ArrayList<>();
        if (from[target] >= 0) {
            for (int cell = from[target]; cell != attacker; cell = from[cell]) cells.add(cell);
            return cells;
        }
        for (int around = 0; around < 9; around++) {
            int cell = step(target, around / 3 - 1, around % 3 - 1);
            if (cell != target && cell != attacker) cells.add(cell);
        }
        return cells;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(input.readLine());
        n = Integer.parseInt(words.nextToken());
        m = Integer.parseInt(words.nextToken());
        int turns = Integer.parseInt(words.nextToken());
        power = new int[n * m];
        last = new int[n * m];
        for (int cell = 0; cell < n * m; cell++) {
            if (cell % m == 0) words = new StringTokenizer(input.readLine());
            power[cell] = Integer.parseInt(words.nextToken());
        }
        for (int turn = 1; turn <= turns; turn++) {
            List<Integer> alive = new ArrayList<>();
            for (int cell = 0; cell < n * m; cell++) if (power[cell] > 0) alive.add(cell);
            if (alive.size() == 1) break;
            alive.sort(Turret::weaker);
            int attacker = alive.get(0), target = alive.get(alive.size() - 1);
            power[attacker] += n + m;
            last[attacker] = turn;
            List<Integer> others = grazed(attacker, target);
            power[target] -= power[attacker];
            for (int cell : alive) {
                if (others.contains(cell)) power[cell] -= power[attacker] / 2;
                else if (cell != attacker && cell != target) power[cell]++;
            }
        }
        int strongest = 0;
        for (int value : power) strongest = Math.max(strongest, value);
        System.out.println(strongest);
    }
}
