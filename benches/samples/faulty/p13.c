#include <stdio.h>
#include <stdlib.h>

int main()
{
    int count, width, height, i, j, side;
    int sr, sc, er, ec;
    printf("Number of mazes: ");
    scanf("%d", &count);
    while (count > 0) {
        char m[43][43] = {{0}};
        int result[3];
        scanf("%d %d", &width, &height);
        for (i = 1; i <= height; i++) {
            scanf("%s", m[i] + 1);
            for (j = 1; j <= width; j++) {
                if (m[i][j] == 'S') { sr = i; sc = j; }
                if (m[i][j] == 'E') { er = i; ec = j; }
                if (m[i][j] == '#') m[i][j] = 0;
            }
        }
        for (side = 0; side < 2; side++) {
            int vr = 1, vc = 0, tmp, sg = side ? 1 : -1;
            i = sr; j = sc;
            result[side] = 1;
            while (i != er || j != ec) {
                /* turn towards the hand, then away until there is room */
                tmp = vr; vr = sg * vc; vc = -sg * tmp;
                while (!m[i + vr][j + vc]) {
                    tmp = vr; vr = -sg * vc; vc = sg * tmp;
                }
                i += vr; j += vc;
                result[side]++;
            }
        }
        result[2] = abs(sr - er) + abs(sc - ec) + 1;
        printf("%d %d %d\n", result[0], result[1], result[2]);
        count--;
    }
    return 0;
}
