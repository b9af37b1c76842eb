// Verdict: TLE
// Adds up the sorted values afresh for every threshold.
// Rejected up to: 15 s
#include <functional>
#include <iostream>
#include <set>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    multiset<long long, greater<long long>> values;
    while (n--) {
        long long value;
        cin >> value;
        values.insert(value);
    }
    int q;
    cin >> q;
    while (q--) {
        long long p, sum = 0;
        cin >> p;
        int tasks = 0;
        for (long long value : values) {
            sum += value;
            tasks++;
            if (sum >= p) break;
        }
        cout << tasks << '\n';
    }
}
