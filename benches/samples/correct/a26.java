import java.util.*;
public class Main {
    enum Way {
        N(0, -1), E(1, 0), S(0, 1), W(-1, 0);
        final int dx, dy;
        Way(int dx, int dy) { this.dx = dx; this.dy = dy; }
        Way turn(boolean clockwise) { return values()[(ordinal() + (clockwise ? 1 : 3)) % 4]; }
    }
    record Cell(int x, int y) {
        Cell to(Way w) { return new Cell(x + w.dx, y + w.dy); }
    }
    private final Set<Cell> floor = new HashSet<>();
    private Cell start, exit;

    Main(Scanner sc) {
        int width = sc.nextInt(), height = sc.nextInt();
        for (int y = 0; y < height; y++) {
            String line = sc.next();
            for (int x = 0; x < width; x++) {
                if (line.charAt(x) != '#') floor.add(new Cell(x, y));
                if (line.charAt(x) == 'S') start = new Cell(x, y);
                if (line.charAt(x) == 'E') exit = new Cell(x, y);
            }
        }
    }
    int follow(boolean rightHand) {
        Way way = Way.N;
        int count = 1;
        for (Cell at = start; !at.equals(exit); at = at.to(way), count++) {
            way = way.turn(rightHand);
            while (!floor.contains(at.to(way))) way = way.turn(!rightHand);
        }
        return count;
    }
    int shortest() {
        Map<Cell, Integer> dist = new HashMap<>(Map.of(start, 1));
        Deque<Cell> todo = new LinkedList<>(List.of(start));
        while (!todo.isEmpty()) {
            Cell at = todo.remove();
            for (Way w : Way.values())
                if (floor.contains(at.to(w)) && dist.putIfAbsent(at.to(w), dist.get(at) + 1) == null) todo.add(at.to(w));
        }
        return dist.get(exit);
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = sc.nextInt(); i > 0; i--) {
            Main m = new Main(sc);
            System.out.println(m.follow(false) + " " + m.follow(true) + " " + m.shortest());
        }
    }
}
