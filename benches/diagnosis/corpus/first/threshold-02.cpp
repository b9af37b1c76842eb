#include <iostream>
#include <vector>
#include <algorithm>

using namespace std;

vector<int> odp;
int tab[200000];

int main()
{
    ios_base::sync_with_stdio(0);
    int n;
    cin>>n;
    for (int i=0;i<n;i++) cin>>tab[i];
    sort(tab,tab+n);
    odp.push_back(0);
    int licznik=0;
    for (int i=n-1;i>=0;i--)
    {
        licznik++;
        for (int j=0;j<tab[i];j++)
            odp.push_back(licznik);
    }
    int q;
    cin>>q;
    while (q--)
    {
        long long p;
        cin>>p;
        cout<<odp[p]<<"\n";
    }
    return 0;
}
