#include <cstdio>
#include <queue>
#include <algorithm>
using namespace std;

pair<long long,int> sny[200002];
int odp[200002];
priority_queue<int> kolejka;

int main()
{
    int n, q, x;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
    {
        scanf("%d", &x);
        kolejka.push(x);
    }
    scanf("%d", &q);
    for (int i = 1; i <= q; i++)
    {
        scanf("%lld", &sny[i].first);
        sny[i].second = i;
    }
    sort(sny + 1, sny + q + 1);
    long long mam = 0;
    int ile = 0;
    for (int i = 1; i <= q; i++)
    {
        // dobieram zadania dopoki brakuje
        while (mam < sny[i].first)
        {
            mam += kolejka.top();
            kolejka.pop();
            ile++;
        }
        odp[sny[i].second] = ile;
    }
    for (int i = 1; i <= q; i++) printf("%d\n", odp[i]);
    return 0;
}
