# Cups of chocolate: it all ends packed to the right, so only the total matters.


def main() -> None:
    cups, capacity = map(int, input().split())
    total = sum(map(int, input().split()))

    for _ in range(int(input())):
        cup = int(input())
        # The cups to the right fill first; this one takes what it can of the rest.
        left_over = total - (cups - cup) * capacity
        print(min(capacity, max(0, left_over)))


main()
