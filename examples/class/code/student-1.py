def totalNQueens(n, columns=()):
    row = len(columns)
    if row == n:
        return 1
    safe = [x for x in range(n) if all(x != c and abs(x - c) != row - r for r, c in enumerate(columns))]
    return sum(totalNQueens(n, columns + (column,)) for column in safe)
