import sys


def solve(values, guesses):
    values.sort()
    order = sorted(range(len(guesses)), key=lambda i: guesses[i])
    result = [0] * len(guesses)
    have = 0
    used = 0
    for i in order:
        while have < guesses[i]:
            have += values.pop()
            used += 1
        result[i] = used
    return result


numbers = list(map(int, sys.stdin.buffer.read().split()))
n = numbers[0]
values = numbers[1:n + 1]
guesses = numbers[n + 2:]

result = solve(values, guesses)
sys.stdout.write("\n".join(str(r) for r in result))
sys.stdout.write("\n")
