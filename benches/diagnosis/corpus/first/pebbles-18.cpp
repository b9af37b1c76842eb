#include <iostream>
#include <algorithm>
#include <cmath>
using namespace std;

int akmenys[1000000];

int main()
{
    ifstream duom("pabire_akmenukai.in");
    ofstream rez("pabire_akmenukai.out");
    int n, q;
    double x;
    duom >> n;
    for (int i = 0; i < n; i++)
    {
        duom >> x;
        akmenys[i] = floor(x * 100 + 1e-6);
    }
    sort(akmenys, akmenys + n);
    duom >> q;
    long long m = 0, v = 0;
    for (int i = 1; i <= q; i++)
    {
        duom >> x;
        int d = floor(x * 100 + 1e-6);
        int nr = lower_bound(akmenys, akmenys + n, d) - akmenys + 1;
        rez << nr << "\n";
        if (i % 2 == 1) m += nr;
        else v += nr;
    }
    rez << (m > v ? "Martynas" : m < v ? "Vytis" : "LYGIOSIOS");
}
