# A search for size 4 that prints each step. It has a bug.
n = 4
columns, diagonals, antidiagonals = set(), set(), set()


def search(row):
    for column in range(n):
        if column in columns or row - column in diagonals or row + column in antidiagonals:
            continue
        print("place", row, column)
        columns.add(column)
        diagonals.add(row - column)
        antidiagonals.add(row + column)
        if row + 1 < n:
            search(row + 1)
        print("remove", row, column)
        columns.remove(column)
        diagonals.remove(row - column)


search(0)
