class Row:
    def __init__(self, amounts, capacity):
        self.amounts = list(amounts)
        self.capacity = capacity

    def one_pass(self):
        changed = False
        a = self.amounts
        for i in range(len(a) - 1):
            move = min(a[i], self.capacity - a[i + 1])
            if move:
                a[i] -= move
                a[i + 1] += move
                changed = True
        return changed

    def settle(self):
        while self.one_pass():
            pass


n, p = [int(x) for x in input().split()]
start = [int(x) for x in input().split()]
for _ in range(int(input())):
    number = int(input())
    row = Row(start, p)
    row.settle()
    print(row.amounts[number - 1])
