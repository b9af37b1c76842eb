#include <iostream>
using namespace std;

int wynik[2000];

int main()
{
    int n, p;
    cin >> n >> p;
    int czekolada = 0;
    for (int i = 0; i < n; i++)
    {
        int a;
        cin >> a;
        czekolada += a;
    }
    int j = n - 1;
    while (czekolada >= p)
    {
        wynik[j] = p;
        czekolada -= p;
        j--;
    }
    wynik[j] = czekolada;
    int q;
    cin >> q;
    while (q > 0)
    {
        int z;
        cin >> z;
        cout << wynik[z - 1] << endl;
        q--;
    }
    return 0;
}
