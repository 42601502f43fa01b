package homework.week3;

import java.util.*;

// 玉米迷宫
public class Corn {
    static final int[] DOWN = {-1, 0, 1, 0}, ACROSS = {0, 1, 0, -1};
    static String[] rows;

    static char at(int row, int col) {
        return row < 0 || row >= rows.length || col < 0 || col >= rows[0].length() ? '#' : rows[row].charAt(col);
    }

    static int follow(int row, int col, int way, int turn) {
        if (at(row, col) == 'E') return 1;
        way = (way + turn) % 4;
        while (at(row + DOWN[way], col + ACROSS[way]) == '#') way = (way + 4 - turn) % 4;
        return 1 + follow(row + DOWN[way], col + ACROSS[way], way, turn);
    }

    static int shortest(int row, int col) {
        Set<String> seen = new HashSet<>();
        Deque<int[]> waiting = new ArrayDeque<>();
        for (int[] here = {row, col, 1}; ; here = waiting.poll()) {
            if (at(here[0], here[1]) == 'E') return here[2];
            if (at(here[0], here[1]) == '#' || !seen.add(here[0] + " " + here[1])) continue;
            for (int way = 0; way < 4; way++) waiting.add(new int[] {here[0] + DOWN[way], here[1] + ACROSS[way], here[2] + 1});
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int mazes = in.nextInt(); mazes > 0; mazes--) {
            int width = in.nextInt();
            rows = new String[in.nextInt()];
            for (int row = 0; row < rows.length; row++) rows[row] = in.next();
            int start = String.join("", rows).indexOf('S'), row = start / width, col = start % width;
            System.out.println(follow(row, col, 0, 3) + " " + follow(row, col, 0, 1) + " " + shortest(row, col));
        }
    }
}
