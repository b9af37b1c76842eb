#include <stdio.h>
#include <algorithm>
using namespace std;

int mas[1000005];
int n;

int ivesti(){
    char e[64], t[3] = {0, 0, 0};
    int sv;
    scanf("%s", e);
    sscanf(e, "%d.%2s", &sv, t);
    return sv * 100 + (t[0] ? t[0] - '0' : 0) * 10 + (t[1] ? t[1] - '0' : 0);
}

int paieska(int nuo, int iki, int x){
    if(nuo > iki) return -1;
    int vid = (nuo + iki) / 2;
    if(mas[vid] == x) return vid;
    if(mas[vid] < x) return paieska(vid + 1, iki, x);
    return paieska(nuo, vid - 1, x);
}

int main(){
    scanf("%d", &n);
    for(int i = 1; i <= n; i++) mas[i] = ivesti();
    sort(mas + 1, mas + n + 1);
    int q;
    scanf("%d", &q);
    long long mart = 0, vyt = 0;
    bool eile = true;
    for(int i = 0; i < q; i++){
        int r = paieska(1, n, ivesti());
        printf("%d\n", r);
        if(eile) mart += r;
        else vyt += r;
        eile = !eile;
    }
    if(mart > vyt) printf("Martynas");
    else if(mart < vyt) printf("Vytis");
    else printf("LYGIOSIOS");
}
