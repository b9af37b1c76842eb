#include <bits/stdc++.h>
using namespace std;
long long a[200100], S[200100];
int main()
{
    int n, m;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        scanf("%lld", &a[i]);
    sort(a + 1, a + n, greater<long long>());
    for (int i = 1; i <= n; i++) {
        S[i] = S[i-1] + a[i];
    }
    scanf("%d", &m);
    for (int j = 1; j <= m; j++) {
        long long x;
        scanf("%lld", &x);
        int poz = 0;
        for (int z = 1 << 18; z > 0; z /= 2)
            if (poz + z <= n && S[poz + z] < x) poz += z;
        printf("%d\n", poz + 1);
    }
    return 0;
}
