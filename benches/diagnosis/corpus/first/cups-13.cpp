#include <iostream>
using namespace std;

int main() {
    int n, p;
    cin >> n >> p;
    int k[n + 1];
    for (int i = 1; i <= n; i++) {
        cin >> k[i];
    }
    for (int i = 1; i < n; i++) {
        int miejsce = p - k[i + 1];
        if (k[i] <= miejsce) {
            k[i + 1] += k[i];
            k[i] = 0;
        } else {
            k[i + 1] = p;
            k[i] -= miejsce;
        }
    }
    int q;
    cin >> q;
    while (q--) {
        int x;
        cin >> x;
        cout << k[x] << endl;
    }
}
