#include <cstdio>
#include <algorithm>
using namespace std;

struct Uzklausa
{
  long long riba;
  int nr;
};

Uzklausa U[200005];
int taskai[200005], ats[200005];
int n, q;

bool lygink(const Uzklausa &a, const Uzklausa &b)
{
  return a.riba < b.riba;
}

int main()
{
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &taskai[i]);
  scanf("%d", &q);
  for (int i = 0; i < q; i++)
    {
      scanf("%lld", &U[i].riba);
      U[i].nr = i;
    }
  sort(taskai, taskai + n);
  sort(U, U + q, lygink);
  long long suma = 0;
  int kiek = 0;
  for (int i = 0; i < q; i++)
    {
      while (suma < U[i].riba)
        suma += taskai[n - ++kiek];
      ats[U[i].nr] = kiek;
    }
  for (int i = 0; i < q; i++) printf("%d\n", ats[i]);
  return 0;
}
