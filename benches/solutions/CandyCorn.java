import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class CandyCorn {
    enum Heading {
        NORTH(0, -1), EAST(1, 0), SOUTH(0, 1), WEST(-1, 0);

        final int across, down;

        Heading(int across, int down) {
            this.across = across;
            this.down = down;
        }

        Heading turned(int quarters) {
            return values()[Math.floorMod(ordinal() + quarters, 4)];
        }
    }

    private final String[] lines;
    private int entrance;

    CandyCorn(BufferedReader reader) throws IOException {
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        tokens.nextToken();
        lines = new String[Integer.parseInt(tokens.nextToken())];
        for (int y = 0; y < lines.length; y++) {
            lines[y] = reader.readLine().trim();
            int x = lines[y].indexOf('S');
            if (x >= 0) entrance = y * 100 + x;
        }
    }

    private char look(int place, Heading heading) {
        int x = place % 100 + heading.across;
        int y = place / 100 + heading.down;
        boolean inside = y >= 0 && y < lines.length && x >= 0 && x < lines[0].length();
        return inside ? lines[y].charAt(x) : '#';
    }

    private int wallLength(int place, Heading heading, int hand) {
        Heading chosen = heading.turned(hand);
        while (look(place, chosen) == '#') chosen = chosen.turned(-hand);
        if (look(place, chosen) == 'E') return 2;
        return 1 + wallLength(place + chosen.down * 100 + chosen.across, chosen, hand);
    }

    private int shortestLength() {
        Map<Integer, Integer> distance = new HashMap<>();
        ArrayDeque<Integer> waiting = new ArrayDeque<>();
        distance.put(entrance, 1);
        waiting.addLast(entrance);
        while (true) {
            int place = waiting.removeFirst();
            for (Heading heading : Heading.values()) {
                char square = look(place, heading);
                if (square == 'E') return distance.get(place) + 1;
                int neighbour = place + heading.down * 100 + heading.across;
                if (square == '.' && !distance.containsKey(neighbour)) {
                    distance.put(neighbour, distance.get(place) + 1);
                    waiting.addLast(neighbour);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int mazeCount = Integer.parseInt(reader.readLine().trim());
        for (int index = 0; index < mazeCount; index++) {
            CandyCorn maze = new CandyCorn(reader);
            int left = maze.wallLength(maze.entrance, Heading.NORTH, -1);
            int right = maze.wallLength(maze.entrance, Heading.NORTH, 1);
            System.out.printf("%d %d %d%n", left, right, maze.shortestLength());
        }
    }
}
