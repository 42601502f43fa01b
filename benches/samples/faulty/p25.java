import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static class Cell {
        int x, y;
        Cell(int x, int y) { this.x = x; this.y = y; }
        Cell next(int d) {
            return new Cell(x + (d == 1 ? 1 : d == 3 ? -1 : 0), y + (d == 2 ? 1 : d == 0 ? -1 : 0));
        }
    }
    static String[] rows;

    static char get(Cell c) {
        try {
            return rows[c.y].charAt(c.x);
        } catch (IndexOutOfBoundsException e) {
            return '#';
        }
    }

    static int follow(Cell start, int turn) {
        Cell me = start;
        int d = 0, total = 1;
        while (get(me) != 'E') {
            d = (d + turn) % 4;
            while (get(me.next(d)) == '#') d = (d + turn + 2) % 4;
            Cell n = me.next(d);
            me.x = n.x;
            me.y = n.y;
            total++;
        }
        return total;
    }

    static int shortest(Cell start) {
        int[][] far = new int[40][40];
        ArrayList<Cell> list = new ArrayList<Cell>();
        list.add(start);
        far[start.y][start.x] = 1;
        while (get(list.get(0)) != 'E') {
            Cell c = list.remove(0);
            for (int d = 0; d < 4; d++) {
                Cell n = c.next(d);
                if (get(n) != '#' && far[n.y][n.x] == 0) {
                    far[n.y][n.x] = far[c.y][c.x] + 1;
                    list.add(n);
                }
            }
        }
        return far[list.get(0).y][list.get(0).x];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        while (n-- > 0) {
            sc.nextInt();
            rows = new String[sc.nextInt()];
            Cell start = null;
            for (int i = 0; i < rows.length; i++) {
                rows[i] = sc.next();
                if (rows[i].indexOf('S') >= 0) start = new Cell(rows[i].indexOf('S'), i);
            }
            System.out.println(follow(start, 3) + " " + follow(start, 1) + " " + shortest(start));
        }
    }
}
