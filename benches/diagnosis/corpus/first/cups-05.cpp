#include <iostream>
using namespace std;
int main()
{
    int n, p, q, a;
    int suma;
    cin>>n>>p;
    for(int i=0; i<n; i++)
        {
        cin>>a;
        suma+=a;
        }
    int pelne=suma/p;
    cin>>q;
    for(int i=0; i<q; i++)
        {
        cin>>a;
        if(a>n-pelne) cout<<p<<endl;
        else if(a==n-pelne) cout<<suma%p<<endl;
        else cout<<0<<endl;
        }
    return 0;
}
