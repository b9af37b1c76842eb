#include <iostream>

using namespace std;

int main()
{
    ios_base::sync_with_stdio(0);
    cin.tie(0);
    int n, p, q, x;
    int tab[2005];
    cin >> n >> p;
    for(int i=1; i<=n; i++)
    {
        cin >> tab[i];
    }
    for(int j=1; j<=n; j++)
    {
        for(int i=1; i<n; i++)
        {
            if(tab[i]+tab[i+1]<=p)
            {
                tab[i+1]=tab[i+1]+tab[i];
                tab[i]=0;
            }
            else
            {
                tab[i]=tab[i]-(p-tab[i+1]);
                tab[i+1]=p;
            }
        }
    }
    cin >> q;
    while(q>0)
    {
        cin >> x;
        cout << tab[x] << "\n";
    }
    return 0;
}
