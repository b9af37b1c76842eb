#include <fstream>
#include <cstdlib>
using namespace std;
int K[1000005];
int main()
{
    ifstream fd("pabire_akmenukai.in");
    ofstream fr("pabire_akmenukai.out");
    int n, q;
    char z[1100];
    fd >> n;
    for(int i = 0; i < n; i++){
        fd >> z;
        int d = atof(z) * 100;
        K[d + 1]++;
    }
    for(int i = 1; i < 1000005; i++) K[i] += K[i-1];
    long long mart = 0, vyt = 0;
    fd >> q;
    for(int i = 0; i < q; i++){
        fd >> z;
        int d = atof(z) * 100;
        fr << K[d] + 1 << "\n";
        if(i % 2 == 0) mart += K[d] + 1;
        else vyt += K[d] + 1;
    }
    if(mart > vyt) fr << "Martynas";
    else if(mart < vyt) fr << "Vytis";
    else fr << "LYGIOSIOS";
    return 0;
}
