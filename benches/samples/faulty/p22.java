import java.io.*;

public class Main {
    static int[][] grid, dist;
    static int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static int er, ec;

    static int hug(int r, int c, int[] turns) {
        int facing = 0;
        int steps = 1;
        while (r != er || c != ec) {
            for (int t : turns) {
                int[] m = MOVES[(facing + t) % 4];
                if (grid[r + m[0]][c + m[1]] == 1) {
                    r += m[0];
                    c += m[1];
                    break;
                }
            }
            steps++;
        }
        return steps;
    }

    static void explore(int r, int c, int n) {
        if (grid[r][c] == 0 || dist[r][c] <= n) return;
        dist[r][c] = n;
        for (int[] m : MOVES) explore(r + m[0], c + m[1], n + 1);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(br.readLine().trim());
        for (int k = 0; k < cases; k++) {
            String[] parts = br.readLine().split(" ");
            int w = Integer.parseInt(parts[0]), h = Integer.parseInt(parts[1]);
            grid = new int[h + 2][w + 2];
            dist = new int[h + 2][w + 2];
            int sr = 0, sc = 0;
            for (int i = 1; i <= h; i++) {
                String line = br.readLine();
                for (int j = 1; j <= w; j++) {
                    char ch = line.charAt(j - 1);
                    grid[i][j] = ch == '#' ? 0 : 1;
                    dist[i][j] = Integer.MAX_VALUE;
                    if (ch == 'S') { sr = i; sc = j; }
                    if (ch == 'E') { er = i; ec = j; }
                }
            }
            explore(sr, sc, 0);
            int a = hug(sr, sc, new int[] {3, 0, 1, 2});
            int b = hug(sr, sc, new int[] {1, 0, 3, 2});
            System.out.println(a + " " + b + " " + dist[er][ec]);
        }
    }
}
