#include <stdio.h>
#include <stdlib.h>
#define MAX 20005

long long verte[MAX], suma[MAX];

int palyginti(const void* a, const void* b) {
	long long x = *(long long*)a, y = *(long long*)b;
	if (x > y) return -1;
	return x < y;
}

int main() {
	int n, q;
	scanf("%d", &n);
	for (int i = 0; i < n; i++) scanf("%lld", &verte[i]);
	qsort(verte, n, sizeof(verte[0]), palyginti);
	suma[0] = verte[0];
	for (int i = 1; i < n; i++) suma[i] = suma[i-1] + verte[i];
	scanf("%d", &q);
	while (q--) {
		long long p;
		scanf("%lld", &p);
		int a = 0, b = n - 1, ats = n;
		while (a <= b) {
			int c = (a + b) / 2;
			if (suma[c] >= p) { ats = c + 1; b = c - 1; }
			else a = c + 1;
		}
		printf("%d\n", ats);
	}
	return 0;
}
