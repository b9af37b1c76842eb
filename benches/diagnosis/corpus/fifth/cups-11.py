def read_numbers():
    return list(map(int, input().split()))


def final_state(cups, capacity):
    left = sum(cups)
    state = {}
    for number in range(len(cups), 0, -1):
        state[number] = min(left, capacity)
        left -= state[number]
    return state


def main():
    n, capacity = read_numbers()
    cups = read_numbers()
    state = final_state(cups, capacity)
    q = int(input())
    if q == 0:
        return
    queries = read_numbers()
    for number in queries:
        print(state[number])


main()
