#include <fstream>
#include <string>
#include <vector>

int toNumber(std::string text) {
    text += "00";
    auto dot = text.find('.');
    text.erase(dot, 1);
    return std::stoi(text.substr(0, dot + 2));
}

int main() {
    std::ifstream input("pabire_akmenukai.in");
    std::ofstream output("pabire_akmenukai.out");
    std::vector<int> smaller(1000001);
    std::string word;
    int pebbles, calls;
    input >> pebbles;
    for (int i = 0; i < pebbles; ++i) {
        input >> word;
        ++smaller[toNumber(word) + 1];
    }
    for (int i = 1; i <= 1000000; ++i) smaller[i] += smaller[i - 1];
    input >> calls;
    long long score[2] = {};
    for (int i = 0; i < calls; ++i) {
        input >> word;
        int earned = smaller[toNumber(word)] + 1;
        score[i % 2] += earned;
        output << earned << '\n';
    }
    if (score[0] == score[1]) output << "LYGIOSIOS\n";
    else output << (score[0] > score[1] ? "Martynas\n" : "Vytis\n");
}
