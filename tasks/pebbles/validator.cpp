size_t hundredths() {
    size_t whole = static_cast<size_t>(number(SIZE));
    if (!take('.')) return whole * 100;
    std::string decimals = digits();
    require(!decimals.empty(), SIZE.name, "a digit after the point");
    return whole * 100 + std::stoul((decimals + "0").substr(0, 2));
}

void check_input() {
    std::vector<bool> present((SIZE.max + 1) * 100);
    long long count = number(N, '\n');
    for (long long left = count; left > 0; left--) {
        present[hundredths()] = true;
        gap(SIZE, '\n');
    }
    for (long long left = number({"Q", 0, count}, '\n'); left > 0; left--) {
        require(present[hundredths()], "queried size", "one of the N sizes");
        gap(SIZE, '\n');
    }
}
