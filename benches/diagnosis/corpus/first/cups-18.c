#include <stdio.h>

int P, puod[2048];

/* fill from the right */
void pilk(int nr, int liko)
{
	if (nr == 0) return;
	puod[nr] = liko < P ? liko : P;
	pilk(nr - 1, liko - puod[nr]);
}

int main(void)
{
	int N, Q, x, viso = 0;
	if (scanf("%d %d", &N, &P) != 2) return 1;
	for (int i = 0; i < N; i++) { scanf("%d", &x); viso += x; }
	pilk(N, viso);
	scanf("%d", &Q);
	while (Q-- > 0 && scanf("%d", &x) == 1)
		printf("%d\n", puod[x]);
	return 0;
}
