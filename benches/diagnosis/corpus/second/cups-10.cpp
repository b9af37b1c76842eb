#include <cstdio>

int main() {
	int n, p, a, q;
	long long total = 0;
	scanf("%d %d", &n, &p);
	for (int i = 0; i < n; i++) {
		scanf("%d", &a);
		total += a;
	}
	int border = n - total / p;
	int rest = total % p;
	scanf("%d", &q);
	for (int i = 0; i < q; i++) {
		scanf("%d", &a);
		if (a > border)
			printf("%d\n", p);
		else if (a = border)
			printf("%d\n", rest);
		else
			printf("0\n");
	}
	return 0;
}
