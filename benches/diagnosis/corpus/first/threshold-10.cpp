#include <iostream>
#include <algorithm>
using namespace std;

int zad[200007];
int pref[200007];

int main()
{
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int n, q;
    cin >> n;
    for(int i=1; i<=n; i++)
        cin >> zad[i];
    sort(zad+1, zad+n+1);
    reverse(zad+1, zad+n+1);
    for(int i=1; i<=n; i++)
        pref[i] = pref[i-1] + zad[i];
    cin >> q;
    for(int i=0; i<q; i++)
    {
        long long prog;
        cin >> prog;
        int pocz=1, kon=n;
        while(pocz<kon)
        {
            int sr=(pocz+kon)/2;
            if(pref[sr]>=prog) kon=sr;
            else pocz=sr+1;
        }
        cout << pocz << "\n";
    }
    return 0;
}
