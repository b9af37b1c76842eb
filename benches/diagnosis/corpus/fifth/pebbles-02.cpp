#include <cstdio>
#include <cctype>
using namespace std;

static int below[1000002];
char buf[1100];

int readSize() {
    scanf("%s", buf);
    int i = 0, r = 0;
    while (isdigit(buf[i])) r = r * 10 + (buf[i++] - '0');
    if (buf[i] == '.') i++;
    for (int d = 0; d < 2; d++) {
        r *= 10;
        if (isdigit(buf[i])) r += buf[i++] - '0';
    }
    return r;
}

int main() {
    int n, q;
    scanf("%d", &n);
    while (n--) below[readSize() + 1]++;
    below[0] = 1;
    for (int i = 1; i <= 1000000; i++) below[i] += below[i - 1];
    scanf("%d", &q);
    long long diff = 0;
    for (int i = 0; i < q; i++) {
        int r = below[readSize()];
        printf("%d\n", r);
        diff += (i & 1) ? -r : r;
    }
    puts(diff == 0 ? "LYGIOSIOS" : diff > 0 ? "Martynas" : "Vytis");
}
