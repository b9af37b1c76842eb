#include <stdio.h>

int main()
{
    int n, p, q = 0, i, k, s = 0;
    int t[2001];
    scanf("%d%d", &n, &p);
    for(i = 1; i <= n; i++){
        scanf("%d", &t[i]);
        s += t[i];
    }
    for(i = n; i > 0; i--){
        t[i] = s > p ? p : s;
        s -= t[i];
    }
    scanf("%d", q);
    for(i = 0; i < q; i++){
        scanf("%d", &k);
        printf("%d\n", t[k]);
    }
    return 0;
}
