#include <iostream>
#include <vector>
using namespace std;

int policz(const vector<int> &v)
{
    int suma;
    for (size_t i = 0; i < v.size(); i++)
        suma += v[i];
    return suma;
}

int main()
{
    int n, p, q;
    cin >> n >> p;
    vector<int> v(n);
    for (int i = 0; i < n; i++)
        cin >> v[i];
    int zostalo = policz(v);
    for (int i = n - 1; i >= 0; i--)
    {
        if (zostalo >= p)
            v[i] = p;
        else
            v[i] = zostalo;
        zostalo -= v[i];
    }
    cin >> q;
    while (q--)
    {
        int nr;
        cin >> nr;
        cout << v[nr - 1] << endl;
    }
}
