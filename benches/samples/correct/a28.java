import java.util.*;
public class Main {
    static char[][] corn;
    static char look(int i, int j) {
        try { return corn[i][j]; } catch (ArrayIndexOutOfBoundsException e) { return '#'; }
    }
    static int go(int i, int j, int di, int dj, int s) {
        if (corn[i][j] == 'E') return 1;
        int[][] tries = {{-s * dj, s * di}, {di, dj}, {s * dj, -s * di}, {-di, -dj}};
        int k = 0;
        while (look(i + tries[k][0], j + tries[k][1]) == '#') k++;
        return 1 + go(i + tries[k][0], j + tries[k][1], tries[k][0], tries[k][1], s);
    }
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int mazes = kb.nextInt();
        for (int m = 0; m < mazes; m++) {
            int w = kb.nextInt(), h = kb.nextInt(), si = 0, sj = 0, best = 0;
            corn = new char[h][];
            int[][] d = new int[h + 2][w + 2];
            for (int[] row : d) Arrays.fill(row, 5000);
            for (int i = 0; i < h; i++) corn[i] = kb.next().toCharArray();
            boolean again = true;
            while (again) {
                again = false;
                for (int i = 0; i < h; i++) for (int j = 0; j < w; j++) {
                    if (corn[i][j] == '#') continue;
                    int v = 1 + Math.min(Math.min(d[i][j + 1], d[i + 2][j + 1]), Math.min(d[i + 1][j], d[i + 1][j + 2]));
                    if (corn[i][j] == 'S') { v = 1; si = i; sj = j; }
                    if (corn[i][j] == 'E') best = v;
                    if (v < d[i + 1][j + 1]) { d[i + 1][j + 1] = v; again = true; }
                }
            }
            System.out.println(go(si, sj, 1, 0, 1) + " " + go(si, sj, 1, 0, -1) + " " + best);
        }
    }
}
