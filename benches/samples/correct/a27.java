import java.util.Scanner;
public class Main {
  public static void main(String[] z) {
    Scanner s = new Scanner(System.in);
    int[] o = {-42, 1, 42, -1};
    for (int t = s.nextInt(); t-- > 0;) {
      int w = s.nextInt(), h = s.nextInt(), a = 0, b = 0;
      boolean[] f = new boolean[1764];
      for (int i = 1; i <= h; i++) {
        int p = i * 42;
        for (char c : s.next().toCharArray()) { f[++p] = c != '#'; if (c == 'S') a = p; if (c == 'E') b = p; }
      }
      for (int k = 1; k < 4; k += 2) {
        int n = 1;
        for (int p = a, d = 0; p != b; p += o[d], n++) for (d = d - k & 3; !f[p + o[d]];) d = d + k & 3;
        System.out.print(n + " ");
      }
      int[] q = new int[1764], v = new int[1764];
      v[q[0] = a] = 1;
      for (int i = 0, j = 1; i < j; i++) for (int d : o) if (f[q[i] + d] && v[q[i] + d] == 0) v[q[j++] = q[i] + d] = v[q[i]] + 1;
      System.out.println(v[b]);
    }
  }
}
