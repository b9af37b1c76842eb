#include <iostream>
#include <vector>
using namespace std;

int main() {
    int ileKubkow, pojemnosc, razem = 0;
    cin >> ileKubkow >> pojemnosc;
    for (int i = 0; i < ileKubkow; ++i) {
        int a; cin >> a;
        razem += a;
    }
    vector<int> wynik(ileKubkow, 0);
    int poz = ileKubkow - 1;
    while (razem >= pojemnosc) {
        wynik.at(poz) = pojemnosc;
        razem -= pojemnosc;
        poz--;
    }
    wynik.at(poz) = razem;
    int pytania;
    cin >> pytania;
    while (pytania--) {
        int k; cin >> k;
        cout << wynik.at(k - 1) << "\n";
    }
}
