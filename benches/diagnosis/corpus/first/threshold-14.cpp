#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int main() {
	ios::sync_with_stdio(false);
	cin.tie(nullptr);
	int n;
	cin >> n;
	priority_queue<ll> pq;
	for (int i = 0; i < n; ++i) {
		ll v;
		cin >> v;
		pq.push(v);
	}
	vector<ll> best = {0};
	while (!pq.empty()) {
		best.push_back(best.back() + pq.top());
		pq.pop();
	}
	int q;
	cin >> q;
	while (q--) {
		ll p;
		cin >> p;
		int k = upper_bound(best.begin(), best.end(), p) - best.begin();
		cout << min(k, n) << "\n";
	}
}
