#include <iostream>
using namespace std;

int kubek[2001], n, p;

bool przelej(int i)
{
    if (i == n) return false;
    int ile = p - kubek[i + 1];
    if (kubek[i] < ile) ile = kubek[i];
    kubek[i] -= ile;
    kubek[i + 1] += ile;
    bool dalej = przelej(i + 1);
    return dalej or ile != 0;
}

int main()
{
    cin >> n >> p;
    for (int i = 1; i <= n; i++) cin >> kubek[i];
    int rundy = 0;
    while (przelej(1) == true) rundy++;
    cerr << "rundy: " << rundy << endl;
    int q;
    cin >> q;
    for (; q; q--)
    {
        int nr;
        cin >> nr;
        cout << kubek[nr] << endl;
    }
}
