#include <iostream>

using namespace std;

int main()
{
    long long n, p, q, suma = 0, x;
    cin >> n >> p;
    for (int i = 0; i < n; i++) {
        cin >> x;
        suma += x;
    }
    long long riba = n - suma / p;
    cin >> q;
    for (int i = 0; i < q; i++) {
        cin >> x;
        if (x > riba) {
            cout << p << endl;
        }
        else if (x = riba) {
            cout << suma % p << endl;
        }
        else {
            cout << 0 << endl;
        }
    }
    return 0;
}
