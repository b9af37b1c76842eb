// Cups of chocolate: it all ends packed to the right, so only the total matters.
#include <algorithm>
#include <iostream>

int main() {
    // Without these two lines, cin and cout are several times slower.
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int cups, capacity;
    std::cin >> cups >> capacity;
    int total = 0;  // At most 2000 * 2000, which fits an int.
    for (int i = 0; i < cups; i++) {
        int amount;
        std::cin >> amount;
        total += amount;
    }

    int queries;
    std::cin >> queries;
    for (int i = 0; i < queries; i++) {
        int cup;
        std::cin >> cup;
        // The cups to the right fill first; this one takes what it can of the rest.
        int left_over = total - (cups - cup) * capacity;
        std::cout << std::min(capacity, std::max(0, left_over)) << '\n';
    }
}
