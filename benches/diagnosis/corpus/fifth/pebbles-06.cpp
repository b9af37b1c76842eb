#include <cstdio>
#include <cstring>
#include <cstdlib>

const int M = 1000000;
int first[M + 1];

int input()
{
	char w[1024];
	scanf("%s", w);
	int x = atoi(w) * 100;
	char *p = strchr(w, '.');
	if (p != NULL)
	{
		x += (p[1] - '0') * 10;
		if (p[2]) x += p[2] - '0';
	}
	return x;
}

int main()
{
	int n, q;
	scanf("%d", &n);
	for (int i = 0; i < n; i++) first[input() + 1]++;
	first[0] = 1;
	for (int i = 1; i <= M; i++) first[i] += first[i - 1];
	scanf("%d", &q);
	long long s1 = 0, s2 = 0;
	for (int i = 0; i < q; i++)
	{
		int x = input();
		int got = first[x];
		first[x]++;
		printf("%d\n", got);
		if (i % 2 == 0) s1 += got;
		else s2 += got;
	}
	if (s1 > s2) puts("Martynas");
	if (s1 < s2) puts("Vytis");
	if (s1 == s2) puts("LYGIOSIOS");
	return 0;
}
