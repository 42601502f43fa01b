import java.util.*;
class Walker {
    int x, y, angle, count = 1;
    Walker(int x, int y, int angle) { this.x = x; this.y = y; this.angle = angle % 360; }
    Walker moved(int turn) {
        Walker w = new Walker(x, y, angle + turn);
        w.count = count + 1;
        switch (w.angle) {
            case 0: w.x++; break;
            case 90: w.y--; break;
            case 180: w.x--; break;
            case 270: w.y++; break;
        }
        return w;
    }
}
public class Main {
    static final int WALL = 0, PATH = 1, START = 2, EXIT = 3;
    static int[][] type;
    static int hug(Walker w, int... turns) {
        while (type[w.x][w.y] != EXIT) {
            for (int turn : turns) {
                Walker n = w.moved(turn);
                if (type[n.x][n.y] != WALL) { w = n; break; }
            }
        }
        return w.count;
    }
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int total = input.nextInt();
        StringBuilder out = new StringBuilder();
        while (total-- != 0) {
            int width = input.nextInt(), height = input.nextInt();
            type = new int[width + 2][height + 2];
            Walker w = null;
            for (int y = 1; y <= height; y++) {
                String s = input.next();
                for (int x = 1; x <= width; x++) {
                    type[x][y] = "#.SE".indexOf(s.charAt(x - 1));
                    if (type[x][y] == START) w = new Walker(x, y, 0);
                }
            }
            out.append(hug(w, 90, 0, 270, 180)).append(' ').append(hug(w, 270, 0, 90, 180)).append(' ');
            LinkedList<Walker> line = new LinkedList<>();
            for (; type[w.x][w.y] != EXIT; w = line.removeFirst()) {
                if (type[w.x][w.y] == WALL) continue;
                type[w.x][w.y] = WALL;
                for (int a = 0; a < 360; a += 90) line.add(w.moved(a));
            }
            out.append(w.count).append('\n');
        }
        System.out.print(out);
    }
}
