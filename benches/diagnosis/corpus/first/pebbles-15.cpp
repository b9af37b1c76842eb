#include <fstream>
#include <map>
#include <string>
using namespace std;

int simtosios(string s)
{
	size_t t = s.find('.');
	if (t == string::npos) return stoi(s) * 100;
	s += "0";
	return stoi(s.substr(0, t)) * 100 + stoi(s.substr(t + 1, 2));
}

int main()
{
	ifstream fin("pabire_akmenukai.in");
	ofstream fout("pabire_akmenukai.out");
	map<int, int> akm;
	int n, q;
	string s;
	fin >> n;
	for (int i = 0; i < n; i++)
	{
		fin >> s;
		akm[simtosios(s)]++;
	}
	int vieta = 1;
	for (auto &p : akm)
	{
		int k = p.second;
		p.second = vieta;
		vieta += k;
	}
	long long M = 0, V = 0;
	fin >> q;
	for (int i = 0; i < q; i++)
	{
		fin >> s;
		int t = akm[simtosios(s)];
		fout << t << "\n";
		if (i % 2 == 0) M += t; else V += t;
	}
	if (M > V) fout << "Martynas\n";
	if (M < V) fout << "Vytis\n";
	if (M == V) fout << "LYGIOSIOS\n";
}
