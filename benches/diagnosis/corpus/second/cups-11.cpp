#include <iostream>
#include <algorithm>
using namespace std;

int puod[2010];

int main() {
    int n, talpa;
    cin >> n >> talpa;
    for (int i = 0; i < n; i++) cin >> puod[i];

    bool pylem = false;
    int kartai = 0;
    do {
        for (int i = 0; i < n - 1; i++) {
            if (puod[i] > 0 && puod[i + 1] < talpa) {
                int kiek = min(puod[i], talpa - puod[i + 1]);
                puod[i] -= kiek;
                puod[i + 1] += kiek;
                pylem = true;
            }
        }
        // cout << kartai++ << endl;
    } while (pylem);

    int q;
    cin >> q;
    for (int i = 0; i < q; i++) {
        int k;
        cin >> k;
        cout << puod[k - 1] << "\n";
    }
    return 0;
}
