#include <fstream>
#include <string>
#include <vector>

using namespace std;

ifstream in("pabire_akmenukai.in");
ofstream out("pabire_akmenukai.out");

int readSize() {
    string w;
    in >> w;
    int value = 0, after = -1;
    for (char c : w) {
        if (c == '.') {
            after = 0;
        } else if (after < 2) {
            value = value * 10 + (c - '0');
            if (after >= 0) after++;
        }
    }
    if (after <= 0) return value * 100;
    if (after == 1) return value * 10;
    return value;
}

int main() {
    int n;
    in >> n;
    vector<int> below(1000001, 0);
    for (int i = 0; i < n; i++) {
        below[readSize() + 1]++;
    }
    for (int i = 1; i <= 1000000; i++) {
        below[i] += below[i - 1];
    }

    int q;
    in >> q;
    long long first = 0, second = 0;
    string leader;
    for (int i = 0; i < q; i++) {
        int points = below[readSize()] + 1;
        out << points << '\n';
        if (i % 2 == 0) first += points;
        else second += points;

        if (first > second) leader = "Martynas";
        else if (first < second) leader = "Vytis";
        else leader = "LYGIOSIOS";
    }
    out << leader << endl;
    return 0;
}
