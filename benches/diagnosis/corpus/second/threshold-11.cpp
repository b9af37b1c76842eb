#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;
typedef long long ll;

int ieskoti(vector<ll> sumos, ll riba) {
	int k = 0, d = sumos.size() - 1;
	while (k < d) {
		int vid = (k + d) / 2;
		if (sumos[vid] >= riba) d = vid;
		else k = vid + 1;
	}
	return k;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(nullptr);
	int n;
	cin >> n;
	vector<ll> a(n), sumos(n + 1, 0);
	for (int i = 0; i < n; i++) cin >> a[i];
	sort(a.rbegin(), a.rend());
	for (int i = 0; i < n; i++) sumos[i + 1] = sumos[i] + a[i];
	int q;
	cin >> q;
	while (q--) {
		ll riba;
		cin >> riba;
		cout << ieskoti(sumos, riba) << "\n";
	}
}
