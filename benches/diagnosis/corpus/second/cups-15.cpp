#include <iostream>
using namespace std;

void Skaityti(int &n, int &p, int &suma)
{
    cin >> n >> p;
    for (int i = 0; i < n; i++) {
        int kiekis;
        cin >> kiekis;
        suma += kiekis;
    }
}

int main()
{
    int n, p, suma;
    Skaityti(n, p, suma);
    int pilni = suma / p;
    int likutis = suma % p;
    int q;
    cin >> q;
    for (int i = 0; i < q; i++) {
        int nr;
        cin >> nr;
        if (nr > n - pilni) cout << p << endl;
        else if (nr == n - pilni) cout << likutis << endl;
        else cout << 0 << endl;
    }
    return 0;
}
