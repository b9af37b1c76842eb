#include <stdio.h>
#include <stdlib.h>
#define N 200005

long long A[N];

int lyginti(const void *x, const void *y) {
  long long a = *(const long long*)x, b = *(const long long*)y;
  if (a > b) return -1;
  if (a < b) return 1;
  return 0;
}

int main() {
  int n, q;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%lld", A + i);
  qsort(A, n, sizeof A[0], lyginti);
  for (int i = 1; i < n; i++) A[i] += A[i-1];
  scanf("%d", &q);
  while (q--) {
    long long p;
    scanf("%lld", &p);
    int kaire = 0, desine = n - 1;
    while (kaire < desine) {
      int v = (kaire + desine) / 2;
      if (A[v] == p) { kaire = v; break; }
      if (A[v] > p) desine = v;
      else kaire = v;
    }
    printf("%d\n", kaire + 1);
  }
  return 0;
}
