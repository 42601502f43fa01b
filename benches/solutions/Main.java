import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int[] dr = {0, 1, 0, -1};
    static int[] dc = {1, 0, -1, 0};
    static char[][] map;
    static int rows, cols;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int t = sc.nextInt();
        while (t-- > 0) {
            cols = sc.nextInt();
            rows = sc.nextInt();
            map = new char[rows][];
            int sr = 0, scol = 0;
            for (int i = 0; i < rows; i++) {
                map[i] = sc.next().toCharArray();
                for (int j = 0; j < cols; j++) {
                    if (map[i][j] == 'S') {
                        sr = i;
                        scol = j;
                    }
                }
            }
            System.out.println(hug(sr, scol, 3) + " " + hug(sr, scol, 1) + " " + bfs(sr, scol));
        }
    }

    static boolean blocked(int r, int c) {
        return r < 0 || r >= rows || c < 0 || c >= cols || map[r][c] == '#';
    }

    static int hug(int r, int c, int first) {
        int steps = 1;
        int d = 0;
        while (map[r][c] != 'E') {
            d = (d + first) % 4;
            while (blocked(r + dr[d], c + dc[d])) {
                d = (d + 4 - first) % 4;
            }
            r = r + dr[d];
            c = c + dc[d];
            steps++;
        }
        return steps;
    }

    static int bfs(int r, int c) {
        boolean[][] seen = new boolean[40][40];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {r, c, 1});
        seen[r][c] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            if (map[cur[0]][cur[1]] == 'E') {
                return cur[2];
            }
            for (int k = 0; k < 4; k++) {
                int nr = cur[0] + dr[k];
                int nc = cur[1] + dc[k];
                if (!blocked(nr, nc) && !seen[nr][nc]) {
                    seen[nr][nc] = true;
                    queue.add(new int[] {nr, nc, cur[2] + 1});
                }
            }
        }
        return -1;
    }
}
