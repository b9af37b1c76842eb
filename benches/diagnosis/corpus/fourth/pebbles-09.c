#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ctype.h>

int poz[1000001];
FILE *fin, *fout;

int skaicius() {
  char eil[10];
  char *t;
  int x;
  fgets(eil, sizeof(eil), fin);
  x = atoi(eil) * 100;
  t = strchr(eil, '.');
  if (t != NULL && isdigit(t[1])) {
    x += 10 * (t[1] - '0');
    if (isdigit(t[2])) x += t[2] - '0';
  }
  return x;
}

int main() {
  int n, q, i, p;
  long long s1 = 0, s2 = 0;
  fin = fopen("pabire_akmenukai.in", "r");
  fout = fopen("pabire_akmenukai.out", "w");
  fscanf(fin, "%d\n", &n);
  for (i = 0; i < n; i++) poz[skaicius() + 1]++;
  poz[0] = 1;
  for (i = 1; i <= 1000000; i++) poz[i] += poz[i - 1];
  fscanf(fin, "%d\n", &q);
  for (i = 1; i <= q; i++) {
    p = poz[skaicius()];
    fprintf(fout, "%d\n", p);
    if (i & 1) s1 += p; else s2 += p;
  }
  if (s1 == s2) fprintf(fout, "LYGIOSIOS\n");
  if (s1 > s2) fprintf(fout, "Martynas\n");
  if (s1 < s2) fprintf(fout, "Vytis\n");
  fclose(fout);
  return 0;
}
