#include <stdio.h>
#include <string.h>
static char buf[48 * 48];
static const int step[] = {-48, 1, 48, -1};
static int hand(const char *p, unsigned t)
{
	unsigned d = 0;
	int n;
	for (n = 1; *p != 'E'; n++) {
		for (d += t; p[step[d % 4]] <= '#'; d -= t)
			;
		p += step[d % 4];
	}
	return n;
}
static int flood(char *s)
{
	char *q[1700], **in = q, **out = q, **end;
	int n, d;
	*in++ = s;
	for (n = 2;; n++)
		for (end = in; out < end; out++)
			for (d = 0; d < 4; d++) {
				char *p = *out + step[d];
				if (*p == 'E') return n;
				if (*p == '.') { *p = 0; *in++ = p; }
			}
}
int main(void)
{
	int t, w, h, i;
	char *s;
	scanf("%d", &t);
	while (t--) {
		memset(buf, 0, sizeof buf);
		scanf("%d%d", &w, &h);
		for (i = 1; i <= h; i++) scanf("%s", buf + 48 * i + 1);
		s = memchr(buf, 'S', sizeof buf);
		printf("%d %d ", hand(s, 3), hand(s, 1));
		printf("%d\n", flood(s));
	}
	return 0;
}
