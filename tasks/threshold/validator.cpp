void check_input() {
    long long total = 0;
    for (long long left = number(N, '\n'); left > 0; left--)
        total += number(VALUE, left > 1 ? ' ' : '\n');
    for (long long left = number(Q, '\n'); left > 0; left--) number({"threshold", 1, total}, '\n');
}
