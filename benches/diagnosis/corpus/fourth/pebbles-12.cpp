#include <bits/stdc++.h>
using namespace std;

const char CDfv[] = "pabire_akmenukai.in";
const char CRfv[] = "pabire_akmenukai.out";
const int CMax = 1000000;
int Kiekis[CMax + 2];

int Simtosios(const string & eil);

int main()
{
    ifstream fd(CDfv);
    ofstream fr(CRfv);
    int n, q;
    string eil;
    fd >> n;
    for (int i = 0; i < n; i++) {
        fd >> eil;
        Kiekis[Simtosios(eil) + 1]++;
    }
    for (int i = 1; i <= CMax; i++)
        Kiekis[i] += Kiekis[i - 1];
    long long suma1 = 0, suma2 = 0;
    fd >> q;
    for (int i = 0; i < q; i++) {
        fd >> eil;
        int taskai = Kiekis[Simtosios(eil)] + 1;
        fr << taskai << '\n';
        if (i % 2) suma2 += taskai;
        else suma1 += taskai;
    }
    if (suma1 > suma2) fr << "Martynas" << endl;
    else if (suma2 > suma1) fr << "Vytis" << endl;
    else fr << "LYGIOSIOS" << endl;
    fd.close();
    fr.close();
    return 0;
}
//-------------------------------------------
int Simtosios(const string & eil)
{
    int sveikoji = atoi(eil.c_str());
    int trupmena = 0;
    int t = eil.find('.');
    if (t != -1) {
        string galas = eil.substr(t + 1, 2);
        trupmena = atoi(galas.c_str());
    }
    return sveikoji * 100 + trupmena;
}
