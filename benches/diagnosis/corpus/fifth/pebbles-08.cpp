#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Player {
    string name;
    float points;
};

int readPebble() {
    string s;
    cin >> s;
    int r = 0, after = -1;
    for (char c : s) {
        if (c == '.') after = 0;
        else if (after < 2) {
            r = r * 10 + (c - '0');
            if (after >= 0) after++;
        }
    }
    if (after <= 0) r *= 100;
    if (after == 1) r *= 10;
    return r;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(0);
    Player p[2] = {{"Martynas", 0}, {"Vytis", 0}};
    vector<int> smaller(1000001);
    int n, q;
    cin >> n;
    for (int i = 0; i < n; ++i) ++smaller[readPebble() + 1];
    for (size_t i = 1; i < smaller.size(); ++i) smaller[i] += smaller[i - 1];
    cin >> q;
    for (int i = 0; i < q; ++i) {
        int earned = smaller[readPebble()] + 1;
        p[i % 2].points += earned;
        cout << earned << '\n';
    }
    if (p[0].points == p[1].points) cout << "LYGIOSIOS" << endl;
    else if (p[0].points > p[1].points) cout << p[0].name << endl;
    else cout << p[1].name << endl;
}
