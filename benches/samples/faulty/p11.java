import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int numMazes = keyboard.nextInt();
        for (int m = 0; m < numMazes; m++) {
            int width = keyboard.nextInt();
            int height = keyboard.nextInt();
            char[][] a = new char[height + 2][width + 2];
            for (char[] line : a) java.util.Arrays.fill(line, '#');
            for (int i = 1; i <= height; i++)
                keyboard.next().getChars(0, width, a[i], 1);
            int sy = 0, sx = 0;
            for (int i = 1; i < height; i++)
                for (int j = 1; j <= width; j++)
                    if (a[i][j] == 'S') { sy = i; sx = j; }

            int y = sy, x = sx, left = 1;
            String trying = "up";
            while (a[y][x] != 'E') {
                if (trying.equals("up")) {
                    if (a[y - 1][x] != '#') { y--; left++; trying = "left"; } else trying = "right";
                } else if (trying.equals("right")) {
                    if (a[y][x + 1] != '#') { x++; left++; trying = "up"; } else trying = "down";
                } else if (trying.equals("down")) {
                    if (a[y + 1][x] != '#') { y++; left++; trying = "right"; } else trying = "left";
                } else {
                    if (a[y][x - 1] != '#') { x--; left++; trying = "down"; } else trying = "up";
                }
            }
            int right = left;

            int[][] wave = new int[height + 2][width + 2];
            wave[sy][sx] = 1;
            for (int k = 1; wave[y][x] == 0; k++)
                for (int i = 1; i <= height; i++)
                    for (int j = 1; j <= width; j++)
                        if (a[i][j] != '#' && wave[i][j] == 0 && (wave[i - 1][j] == k
                                || wave[i + 1][j] == k || wave[i][j - 1] == k || wave[i][j + 1] == k))
                            wave[i][j] = k + 1;
            System.out.println(left + " " + right + " " + wave[y][x]);
        }
    }
}
