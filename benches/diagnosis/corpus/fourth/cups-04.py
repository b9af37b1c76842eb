def fill(total, n, p):
    result = []
    while total > 0:
        if total >= p:
            result.append(p)
            total -= p
        else:
            result.append(total)
            total = 0
    while len(result) < n:
        result.append(0)
    result.reverse()
    return result


def main():
    n, p = map(int, input().split())
    amounts = list(map(int, input().split()))
    final = fill(sum(amounts), n, p)
    q = int(input())
    asked = [int(input()) for _ in range(q)]
    for cup in asked:
        print(final[cup])


if __name__ == "__main__":
    main()
