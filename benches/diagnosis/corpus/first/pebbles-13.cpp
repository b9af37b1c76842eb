#include <cstdio>
#include <cctype>
using namespace std;

int t[1000010];
char b[1024];

int wczytaj(){
    scanf("%s", b);
    int w = 0;
    char *p = b;
    while(isdigit(*p)) w = w*10 + *p++ - '0';
    w *= 100;
    if(*p == '.'){
        w += (p[1]-'0')*10;
        if(p[2]) w += p[2]-'0';
    }
    return w;
}

int main(){
    //freopen("pabire_akmenukai.in", "r", stdin);
    //freopen("pabire_akmenukai.out", "w", stdout);
    int n = 0, q = 0;
    scanf("%d", &n);
    for(int i = 0; i < n; i++) t[wczytaj()+1]++;
    for(int i = 1; i <= 1000000; i++) t[i] += t[i-1];
    scanf("%d", &q);
    long long s1 = 0, s2 = 0;
    for(int i = 0; i < q; i++){
        int x = t[wczytaj()] + 1;
        printf("%d\n", x);
        if(i%2 == 0) s1 += x;
        else s2 += x;
    }
    if(s1 > s2) printf("Martynas\n");
    else if(s2 > s1) printf("Vytis\n");
    else printf("LYGIOSIOS\n");
}
