# LeetCode 52, "N-Queens II". This solution has a bug.
found = []


def place(n, columns):
    row = len(columns)
    if row == n:
        found.append(columns)
    for column in range(n):
        if all(column != c and abs(column - c) != row - r for r, c in enumerate(columns)):
            place(n, columns + [column])


def totalNQueens(n):
    place(n, [])
    return len(found)
