def one_pass(cups, p):
    moved = False
    for i in range(len(cups) - 1):
        while cups[i] > 0 and cups[i + 1] < p:
            cups[i] -= 1
            cups[i + 1] += 1
            moved = True
    return moved


def main():
    n, p = map(int, input().split())
    cups = list(map(int, input().split()))

    while one_pass(cups, p):
        pass

    q = int(input())
    for _ in range(q):
        k = int(input())
        print(cups[k - 1])


if __name__ == "__main__":
    main()
