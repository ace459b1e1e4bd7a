# "Valid N Queens". This solution has a bug.
class Solution:
    def solve(self, matrix: List[List[int]]) -> bool:
        if any(sum(row) != 1 for row in matrix):
            return False
        queens = [(r, row.index(1)) for r, row in enumerate(matrix)]
        return all(abs(r - s) != abs(c - d) for (r, c), (s, d) in combinations(queens, 2))
