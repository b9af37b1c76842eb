# Qualifying threshold: sort, keep running totals, then binary search.
import sys
from bisect import bisect_left
from itertools import accumulate


def main() -> None:
    # Reading everything at once is several times faster than input() for each line.
    numbers = [int(word) for word in sys.stdin.read().split()]
    n = numbers[0]
    values = numbers[1 : n + 1]
    thresholds = numbers[n + 2 :]

    # No k tasks are worth more than the k most valuable ones.
    values.sort(reverse=True)

    # totals[k] is the best score from k tasks.
    totals = [0, *accumulate(values)]

    # bisect_left, because a total equal to the threshold is enough.
    print("\n".join(str(bisect_left(totals, threshold)) for threshold in thresholds))


main()
