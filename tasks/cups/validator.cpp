void check_input() {
    long long count = number(N, ' ');
    long long capacity = number(P, '\n'), total = 0;
    for (long long left = count; left > 0; left--)
        total += number({"amount", 0, capacity}, left > 1 ? ' ' : '\n');
    require(total > 0, "amounts", "chocolate in at least one cup");
    for (long long left = number(Q, '\n'); left > 0; left--) number({"queried cup", 1, count}, '\n');
}
