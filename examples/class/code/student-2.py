def totalNQueens(n):
    return sum(all(abs(a - b) != 1 for a, b in zip(columns, columns[1:])) for columns in permutations(range(n)))
