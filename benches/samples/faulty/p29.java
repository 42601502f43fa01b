import java.util.*;

public class Main {
    int w, h, row, col;
    List<String> map = new ArrayList<>();
    static final int[] D = {-1, 0, 1, 0, -1};

    char at(int r, int c) {
        if (r < 0 || c < 0 || r >= h || c >= w) return '#';
        return map.get(r).charAt(c);
    }

    int wallSteps(boolean left) {
        int r = row, c = col, f = 0, n = 1;
        do {
            f = Math.floorMod(left ? f - 1 : f + 1, 4);
            while (at(r + D[f], c + D[f + 1]) == '#')
                f = Math.floorMod(left ? f + 1 : f - 1, 4);
            r += D[f];
            c += D[f + 1];
            n++;
        } while (at(r, c) != 'E');
        return n;
    }

    int minSteps() {
        Set<String> been = new HashSet<>();
        Deque<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {row, col, 1});
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (at(cur[0], cur[1]) == '#') continue;
            String key = cur[0] + "" + cur[1];
            if (!been.add(key)) continue;
            if (at(cur[0], cur[1]) == 'E') return cur[2];
            for (int f = 0; f < 4; f++)
                q.offer(new int[] {cur[0] + D[f], cur[1] + D[f + 1], cur[2] + 1});
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        for (int i = 0; i < n; i++) {
            Main m = new Main();
            m.w = s.nextInt();
            m.h = s.nextInt();
            for (int r = 0; r < m.h; r++) {
                m.map.add(s.next());
                int c = m.map.get(r).indexOf("S");
                if (c != -1) { m.row = r; m.col = c; }
            }
            System.out.printf("%d %d %d%n", m.wallSteps(true), m.wallSteps(false), m.minSteps());
        }
    }
}
