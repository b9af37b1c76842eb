#include <iostream>
#include <cstdlib>
#include <string>
using namespace std;

int A[1000001];

int Skaityti()
{
    string e;
    cin >> e;
    int x = atoi(e.c_str()) * 100;
    size_t t = e.find('.');
    if (t != string::npos) {
        e.push_back('0');
        x = x + (e[t + 1] - '0') * 10 + (e[t + 2] - '0');
    }
    return x;
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, q;
    long long pirmas = 0, antras = 0;
    cin >> n;
    for (int i = 0; i < n; i++) A[Skaityti() + 1]++;
    for (int i = 0; i < 1000000; i++) A[i + 1] += A[i];
    cin >> q;
    int raundai = q / 2;
    for (int i = 0; i < raundai; i++) {
        int a = A[Skaityti()] + 1;
        int b = A[Skaityti()] + 1;
        cout << a << "\n" << b << "\n";
        pirmas += a;
        antras += b;
    }
    if (pirmas > antras) cout << "Martynas" << endl;
    else if (pirmas < antras) cout << "Vytis" << endl;
    else cout << "LYGIOSIOS" << endl;
    return 0;
}
