#include <bits/stdc++.h>
using namespace std;

int main()
{
	ios_base::sync_with_stdio(0);
	long long n, p, sum = 0;
	cin >> n >> p;
	for (int i = 0; i < n; i++)
	{
		int a;
		cin >> a;
		sum += a;
	}
	long long used = (sum + p - 1) / p;
	long long first = n - used + 1;
	int q;
	cin >> q;
	while (q--)
	{
		int k;
		cin >> k;
		if (k < first)
			cout << 0 << "\n";
		else if (k == first)
			cout << sum % p << "\n";
		else
			cout << p << "\n";
	}
	return 0;
}
