#include <iostream>
#include <vector>
using namespace std;

int main()
{
	int n, talpa;
	cin >> n >> talpa;
	vector<int> P(n);
	for (int i = 0; i < n; i++) cin >> P[i];

	bool keitesi = false;
	do {
		for (int i = 0; i < n - 1; i++) {
			if (P[i] > 0 && P[i + 1] < talpa) {
				int kiek = min(P[i], talpa - P[i + 1]);
				P[i] -= kiek;
				P[i + 1] += kiek;
				keitesi = true;
			}
		}
	} while (keitesi);

	int q, nr;
	cin >> q;
	for (int i = 0; i < q; i++) {
		cin >> nr;
		cout << P[nr - 1] << "\n";
	}
	return 0;
}
