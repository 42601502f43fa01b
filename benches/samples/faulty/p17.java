import java.util.*;

public class Main {
    static char[][] maze;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static int walk(int r, int c, int side) {
        int d = r == 0 ? 2 : c == 0 ? 1 : r == maze.length - 1 ? 0 : 3;
        int n = 1;
        while (maze[r][c] != 'E') {
            d = (d + side + 4) % 4;
            while (r + dr[d] < 0 || r + dr[d] >= maze.length || c + dc[d] < 0
                    || c + dc[d] >= maze[0].length || maze[r + dr[d]][c + dc[d]] == '#')
                d = (d - side + 4) % 4;
            r += dr[d];
            c += dc[d];
            n++;
        }
        return n;
    }

    static int bfs(int r, int c) {
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {r, c, 1});
        while (true) {
            int[] p = q.poll();
            for (int d = 0; d < 4; d++) {
                int a = p[0] + dr[d], b = p[1] + dc[d];
                if (maze[a][b] == 'E') return p[2] + 1;
                if (maze[a][b] == '.') {
                    maze[a][b] = 'x';
                    q.add(new int[] {a, b, p[2] + 1});
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int w = in.nextInt(), h = in.nextInt(), r = 0, c = 0;
            maze = new char[h][w];
            for (int i = 0; i < h; i++) {
                String s = in.next();
                maze[i] = s.toCharArray();
                if (s.contains("S")) { r = i; c = s.indexOf('S'); }
            }
            System.out.println(walk(r, c, -1) + " " + walk(r, c, 1) + " " + bfs(r, c));
        }
    }
}
