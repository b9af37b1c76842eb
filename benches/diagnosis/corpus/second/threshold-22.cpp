#include <iostream>
#include <set>
#include <map>
using namespace std;

int main() {
    ios_base::sync_with_stdio(0);
    cin.tie(0);

    int n;
    cin >> n;
    set<long long, greater<long long>> tasks;
    for (int i = 0; i < n; ++i) {
        long long v;
        cin >> v;
        tasks.insert(v);
    }

    map<long long, int> need;
    long long total = 0;
    int cnt = 0;
    for (long long v : tasks) {
        total += v;
        need[total] = ++cnt;
    }

    int q;
    cin >> q;
    while (q--) {
        long long p;
        cin >> p;
        auto it = need.lower_bound(p);
        if (it == need.end()) cout << n << '\n';
        else cout << it->second << '\n';
    }
    return 0;
}
