import java.io.*;
import java.util.*;
public class Main {
    static char[][] map;
    static final int[][] DIR = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static int[] find(char ch) {
        for (int y = 0; ; y++)
            for (int x = 0; x < map[y].length; x++)
                if (map[y][x] == ch) return new int[]{x, y};
    }
    static int left(char from, char to) {
        int x = find(from)[0], y = find(from)[1], f = 0, steps = 1;
        while (map[y][x] != to)
            for (int k = f + 3; ; k++) {
                int[] d = DIR[k % 4];
                if (map[y + d[1]][x + d[0]] > '#') { x += d[0]; y += d[1]; f = k % 4; steps++; break; }
            }
        return steps;
    }
    static int bfs() {
        List<int[]> layer = List.of(find('S'));
        for (int n = 2; ; n++) {
            List<int[]> next = new ArrayList<>();
            for (int[] p : layer) for (int[] d : DIR) {
                int x = p[0] + d[0], y = p[1] + d[1];
                if (map[y][x] == 'E') return n;
                if (map[y][x] == '.') { map[y][x] = '#'; next.add(new int[]{x, y}); }
            }
            layer = next;
        }
    }
    public static void main(String[] a) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int w = Integer.parseInt(st.nextToken()), h = Integer.parseInt(st.nextToken());
            map = new char[h + 2][w + 2];
            for (int y = 1; y <= h; y++) br.readLine().getChars(0, w, map[y], 1);
            System.out.printf("%d %d %d%n", left('S', 'E'), left('E', 'S'), bfs());
        }
    }
}
