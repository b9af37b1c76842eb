#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

using ll = long long;

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int n;
    std::cin >> n;
    std::vector<int> tasks(n);
    for (auto &x : tasks) std::cin >> x;
    std::sort(tasks.rbegin(), tasks.rend());

    std::vector<ll> pref(n);
    std::partial_sum(tasks.begin(), tasks.end(), pref.begin());

    int q;
    std::cin >> q;
    while (q--) {
        ll p;
        std::cin >> p;
        auto it = std::lower_bound(pref.begin(), pref.end(), p);
        std::cout << (it - pref.begin()) + 1 << '\n';
    }
}
