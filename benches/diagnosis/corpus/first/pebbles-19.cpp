#include <fstream>
#include <cstdlib>
using namespace std;
const char CDfv[] = "pabire_akmenukai.in";
const char CRfv[] = "pabire_akmenukai.out";
const int CMax = 1000000;
int A[CMax];
//------------------------------------------
int Dydis(ifstream & fd);
int Vieta(int A[], int n, int x);
//------------------------------------------
int main()
{
    ifstream fd(CDfv);
    ofstream fr(CRfv);
    int n, q;
    long long m = 0, v = 0;
    fd >> n;
    for (int i = 0; i < n; i++) A[i] = Dydis(fd);
    fd >> q;
    for (int i = 1; i <= q; i++) {
        int t = Vieta(A, n, Dydis(fd));
        fr << t << "\n";
        if (i % 2 != 0) m = m + t;
        else v = v + t;
    }
    if (m > v) fr << "Martynas" << endl;
    else if (v > m) fr << "Vytis" << endl;
    else fr << "LYGIOSIOS" << endl;
    fd.close();
    fr.close();
    return 0;
}
//------------------------------------------
int Dydis(ifstream & fd)
{
    char s[1010];
    fd >> s;
    return (int)(atof(s) * 100 + 0.000001);
}
//------------------------------------------
int Vieta(int A[], int n, int x)
{
    int k = 1;
    for (int i = 0; i < n; i++)
        if (A[i] < x) k++;
    return k;
}
