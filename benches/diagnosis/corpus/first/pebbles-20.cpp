#include <fstream>
#include <string>
#include <vector>
using namespace std;

class Akmenys {
    vector<int> c;
public:
    Akmenys() : c(1000002, 0) {}
    static int raktas(const string &s) {
        int r = 0, po = -1;
        for (char z : s) {
            if (z == '.') { po = 0; continue; }
            if (po == 2) break;
            r = r * 10 + (z - '0');
            if (po >= 0) po++;
        }
        return po <= 0 ? r * 100 : po == 1 ? r * 10 : r;
    }
    void prideti(const string &s) { c[raktas(s) + 1]++; }
    void paruosti() { for (size_t i = 1; i < c.size(); i++) c[i] += c[i - 1]; }
    int vieta(const string &s) const { return c[raktas(s)] + 1; }
};

int main() {
    ifstream in("pabire_akmenukai.in");
    ofstream out("pabire_akmenukai.out");
    Akmenys A;
    string s;
    int n, q;
    for (in >> n; n > 0; n--) { in >> s; A.prideti(s); }
    A.paruosti();
    in >> q;
    long long skirtumas = 0;
    for (int i = 1; i <= q; i++) {
        in >> s;
        int v = A.vieta(s);
        out << v << '\n';
        skirtumas += i % 2 ? v : -v;
    }
    if (skirtumas == 0) out << "LYGIOSIOS\n";
    else out << (skirtumas > 0 ? "Martynas" : "Vytis") << '\n';
    return 0;
}
