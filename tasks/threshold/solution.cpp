// Qualifying threshold: sort, keep running totals, then binary search.
#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>

int main() {
    // Without these two lines, cin and cout are several times slower.
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    std::size_t n;
    std::cin >> n;
    std::vector<long long> values(n);
    for (long long &value : values) std::cin >> value;

    // No k tasks are worth more than the k most valuable ones.
    std::sort(values.begin(), values.end(), std::greater<long long>());

    // totals[k] is the best score from k tasks. It can be too big for an int.
    std::vector<long long> totals(n + 1, 0);
    for (std::size_t k = 0; k < n; k++) totals[k + 1] = totals[k] + values[k];

    int queries;
    std::cin >> queries;
    for (int i = 0; i < queries; i++) {
        long long threshold;
        std::cin >> threshold;
        // lower_bound, because a total equal to the threshold is enough.
        auto enough = std::lower_bound(totals.begin(), totals.end(), threshold);
        std::cout << enough - totals.begin() << '\n';
    }
}
