#include <iostream>
#include <algorithm>
using namespace std;

int zad[200005];
long long pref[200005];

int main()
{
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n, q, suma = 0;
    cin >> n;
    for (int i = 0; i < n; i++)
        cin >> zad[i];
    sort(zad, zad + n);
    reverse(zad, zad + n);
    for (int i = 0; i < n; i++)
    {
        suma += zad[i];
        pref[i] = suma;
    }
    cin >> q;
    for (int i = 0; i < q; i++)
    {
        long long prog;
        cin >> prog;
        cout << lower_bound(pref, pref + n, prog) - pref + 1 << "\n";
    }
    return 0;
}
