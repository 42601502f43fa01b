import java.util.LinkedList;
import java.util.Scanner;

public class Main {
    static boolean[][] open;
    static int from, to;
    static int[] delta = {-50, 1, 50, -1};

    static boolean isOpen(int p) {
        return open[p / 50][p % 50];
    }

    static int leftWalk(int p, int goal, int d) {
        if (p == goal) return 1;
        int e = (d + 3) % 4;
        while (!isOpen(p + delta[e])) e = (e + 1) % 4;
        return 1 + leftWalk(p + delta[e], goal, e);
    }

    static int search() {
        int[] len = new int[2500];
        LinkedList<Integer> q = new LinkedList<Integer>();
        q.add(from);
        len[from] = 1;
        while (q.size() > 0) {
            int p = q.removeFirst();
            for (int d : delta) {
                if (isOpen(p + d) && len[p + d] == 0) {
                    len[p + d] = len[p] + 1;
                    q.addLast(p + d);
                }
            }
        }
        return len[to];
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int t = cin.nextInt();
        while (t-- != 0) {
            int w = cin.nextInt();
            int h = cin.nextInt();
            System.out.println("w=" + w + " h=" + h);
            open = new boolean[50][50];
            for (int i = 1; i <= h; i++) {
                String str = cin.nextLine();
                for (int j = 1; j <= w; j++) {
                    char c = str.charAt(j - 1);
                    open[i][j] = c != '#';
                    if (c == 'S') from = i * 50 + j;
                    if (c == 'E') to = i * 50 + j;
                }
            }
            System.out.println(leftWalk(from, to, 0) + " " + leftWalk(to, from, 0) + " " + search());
        }
    }
}
