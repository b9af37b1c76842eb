#include <iostream>
#include <cstdlib>

using namespace std;

int kubek[2001];
int n, p, q, czekolada;

int main()
{
    cin >> n >> p;
    for (int i = 1; i <= n; i++)
    {
        cin >> kubek[i];
        czekolada = czekolada + kubek[i];
    }
    for (int i = n; i >= 1; i--)
    {
        if (czekolada > p) kubek[i] = p;
        else kubek[i] = czekolada;
        czekolada = czekolada - kubek[i];
    }
    cin >> q;
    for (int i = 0; i < q; i++)
    {
        int nr;
        cin >> nr;
        cout << kubek[nr] << endl;
    }
    system("pause");
    return 0;
}
