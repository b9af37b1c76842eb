// Verdict: TLE
// Repeats all the pouring, from the starting amounts, for every query.
// Rejected up to: 5 s
#include <algorithm>
#include <deque>
#include <iostream>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    size_t n;
    int p, q;
    cin >> n >> p;
    deque<int> start(n);
    for (int &amount : start) cin >> amount;
    cin >> q;
    while (q--) {
        size_t cup;
        cin >> cup;
        deque<int> cups = start, before;
        while (cups != before) {
            before = cups;
            for (size_t i = 0; i + 1 < n; i++) {
                int poured = min(cups[i], p - cups[i + 1]);
                cups[i] -= poured;
                cups[i + 1] += poured;
            }
        }
        cout << cups[cup - 1] << '\n';
    }
}
