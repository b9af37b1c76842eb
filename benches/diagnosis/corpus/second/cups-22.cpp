#include <iostream>
using namespace std;

int main()
{
    int n, p, q;
    int t[2001];
    cin >> n >> p;
    t[0] = 0;
    for (int i = 1; i <= n; i++) {
        cin >> t[i];
        int suma = t[i] + t[i - 1];
        t[i] = suma;
    }
    for (int i = n; i >= 1; i--) {
        if (suma >= p) t[i] = p;
        else t[i] = suma;
        suma = suma - t[i];
    }
    cin >> q;
    for (int i = 1; i <= q; i++) {
        int k;
        cin >> k;
        cout << t[k] << endl;
    }
    return 0;
}
