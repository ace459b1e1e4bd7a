# CSES 1624, "Chessboard and Queens": reads a board of size 8, and counts the solutions that avoid each "*".
board = [input() for _ in range(8)]


def count(columns):
    row = len(columns)
    if row == 8:
        return 1
    return sum(
        count(columns + [column])
        for column in range(8)
        if board[row][column] == "." and all(column != c and abs(column - c) != row - r for r, c in enumerate(columns))
    )


print(count([]))
