import java.util.*;
public class Main {
    static String[] rows;
    static int[] dr = {-1, 0, 1, 0}, dc = {0, 1, 0, -1};
    static boolean open(int r, int c) {
        return r >= 0 && r < rows.length && c >= 0 && c < rows[r].length() && rows[r].charAt(c) != '#';
    }
    static int walk(int r, int c, int hand) {
        int d = 0, n = 1;
        while (rows[r].charAt(c) != 'E') {
            d = Math.floorMod(d + hand, 4);
            while (!open(r + dr[d], c + dc[d])) d = Math.floorMod(d - hand, 4);
            r += dr[d]; c += dc[d]; n++;
        }
        return n;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int w = in.nextInt(), h = in.nextInt(), r = 0;
            rows = new String[h];
            for (int i = 0; i < h; i++) if ((rows[i] = in.next()).contains("S")) r = i;
            int c = rows[r].indexOf('S');
            boolean[][] seen = new boolean[h][w];
            Queue<int[]> q = new ArrayDeque<>();
            int[] p = {r, c, 1};
            for (; rows[p[0]].charAt(p[1]) != 'E'; p = q.poll())
                for (int d = 0; d < 4; d++) {
                    int a = p[0] + dr[d], b = p[1] + dc[d];
                    if (open(a, b) && !seen[a][b]) { seen[a][b] = true; q.add(new int[]{a, b, p[2] + 1}); }
                }
            System.out.println(walk(r, c, -1) + " " + walk(r, c, 1) + " " + p[2]);
        }
    }
}
