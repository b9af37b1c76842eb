#include <fstream>
#include <string>
using namespace std;
int mas[1000001];
int versk(const string& s){
    int sv=0, tr=0;
    unsigned i=0;
    while(i<s.length() && s[i]!='.'){
        sv=sv*10+(s[i]-48);
        i++;
    }
    for(unsigned j=i+1; j<s.length() && j<=i+2; j++)
        tr=tr*10+(s[j]-48);
    return sv*100+tr;
}
int main(){
    ifstream is("pabire_akmenukai.in");
    ofstream os("pabire_akmenukai.out");
    int n,q; string s;
    is>>n;
    for(int i=0;i<n;i++){ is>>s; mas[versk(s)+1]++; }
    for(int i=1;i<=1000000;i++) mas[i]+=mas[i-1];
    is>>q;
    long long a=0,b=0;
    for(int i=0;i<q;i++){
        is>>s;
        int k=mas[versk(s)]+1;
        os<<k<<"\n";
        if(i%2==0) a+=k; else b+=k;
    }
    if(a>b) os<<"Martynas\n";
    else if(a<b) os<<"Vytis\n";
    else os<<"LYGIOSIOS\n";
}
