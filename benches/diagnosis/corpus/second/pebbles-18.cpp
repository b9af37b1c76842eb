#include <cstdio>
using namespace std;

const int DYDIS = 1000000;
int K[DYDIS + 1];

int simtosios(double x)
{
    return (int)(x * 100);
}

int main()
{
    int n, q;
    double x;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
    {
        scanf("%lf", &x);
        K[simtosios(x) + 1]++;
    }
    K[0] = 1;
    for (int i = 1; i <= DYDIS; i++) K[i] += K[i - 1];
    long long martynas = 0, vytis = 0;
    scanf("%d", &q);
    for (int i = 0; i < q; i++)
    {
        scanf("%lf", &x);
        int t = K[simtosios(x)];
        printf("%d\n", t);
        if (i % 2 == 0) martynas += t;
        else vytis += t;
    }
    if (martynas > vytis) printf("Martynas\n");
    else if (vytis > martynas) printf("Vytis\n");
    else printf("LYGIOSIOS\n");
    return 0;
}
