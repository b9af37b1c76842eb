import sys


def main():
    data = sys.stdin.read().split()
    n = int(data[0])
    points = sorted(int(x) for x in data[1:n + 1])
    q = int(data[n + 1])
    guesses = [int(x) for x in data[n + 2:n + 2 + q]]

    # go through the guesses from the smallest one
    order = sorted(range(q), key=lambda i: guesses[i])
    result = [0] * q
    have = 0
    solved = 0
    for i in order:
        while have < guesses[i]:
            have += points.pop()
            solved += 1
        result[i] = solved

    print("\n".join(map(str, result)))


main()
