#include <iostream>
#include <algorithm>
#include <string>
using namespace std;
//-----------------------------------------
const int CMax = 1000000;
int A[CMax];
//-----------------------------------------
int Skaicius(string eil);
//-----------------------------------------
int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, q;
    string eil;
    long long M = 0, V = 0;
    cin >> n;
    for (int i = 0; i < n; i++) {
        cin >> eil;
        A[i] = Skaicius(eil);
    }
    sort(A, A + n);
    cin >> q;
    for (int i = 0; i < q; i++) {
        cin >> eil;
        int nr = lower_bound(A, A + n, Skaicius(eil)) - A + 1;
        cout << nr << "\n";
        if (i % 2 == 0) M += nr;
        else V += nr;
    }
    if (M > V) cout << "Martynas" << endl;
    else if (V > M) cout << "Vytis" << endl;
    else cout << "LYGIOSIOS" << endl;
    return 0;
}
//-----------------------------------------
// Grazina dydi simtosiomis dalimis
int Skaicius(string eil)
{
    int t = eil.find('.');
    if (t == -1) return stoi(eil) * 100;
    int sveikoji = stoi(eil.substr(0, t));
    int trupmena = stoi(eil.substr(t + 1, 2));
    return sveikoji * 100 + trupmena;
}
