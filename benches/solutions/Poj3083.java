import java.io.*;
import java.util.*;

public class Poj3083 {
	static int[][] a = new int[42][42]; // 1 可走，0 是墙
	static int[] qi = new int[1605], qj = new int[1605], qs = new int[1605];
	static int si, sj, ei, ej, tail;

	// 方向：0 上，1 右，2 下，3 左
	static int zou(int fx, boolean zuo) {
		int i = si, j = sj, bu = 1;
		fx = zuo ? (fx + 3) % 4 : (fx + 1) % 4;
		while (i != ei || j != ej) {
			int ni = i, nj = j;
			switch (fx) {
			case 0: ni = i - 1; break;
			case 1: nj = j + 1; break;
			case 2: ni = i + 1; break;
			default: nj = j - 1;
			}
			if (a[ni][nj] == 1) {
				i = ni;
				j = nj;
				bu++;
				fx += zuo ? 3 : 1;
			} else {
				fx += zuo ? 1 : 3; // 撞墙就反着转
			}
			fx %= 4;
		}
		return bu;
	}

	static void push(int i, int j, int s) {
		if (a[i][j] == 0) return;
		a[i][j] = 0;
		qi[tail] = i;
		qj[tail] = j;
		qs[tail++] = s;
	}

	static int zuiduan() {
		tail = 0;
		push(si, sj, 1);
		int p = 0;
		while (!(qi[p] == ei && qj[p] == ej)) {
			push(qi[p] - 1, qj[p], qs[p] + 1);
			push(qi[p] + 1, qj[p], qs[p] + 1);
			push(qi[p], qj[p] - 1, qs[p] + 1);
			push(qi[p], qj[p] + 1, qs[p] + 1);
			p++;
		}
		return qs[p];
	}

	public static void main(String[] args) {
		Scanner cin = new Scanner(new BufferedInputStream(System.in));
		StringBuilder sb = new StringBuilder();
		for (int n = cin.nextInt(); n > 0; n--) {
			int w = cin.nextInt(), h = cin.nextInt();
			for (int[] hang : a) Arrays.fill(hang, 0);
			for (int i = 1; i <= h; i++) {
				String s = cin.next();
				for (int j = 1; j <= w; j++) {
					char c = s.charAt(j - 1);
					a[i][j] = c == '#' ? 0 : 1;
					if (c == 'S') { si = i; sj = j; }
					if (c == 'E') { ei = i; ej = j; }
				}
			}
			int fx = si == 1 ? 2 : si == h ? 0 : sj == 1 ? 1 : 3;
			sb.append(zou(fx, true)).append(" ");
			sb.append(zou(fx, false)).append(" ");
			sb.append(zuiduan()).append("\n");
		}
		System.out.print(sb);
	}
}
