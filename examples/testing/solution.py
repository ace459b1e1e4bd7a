# LeetCode 51, "N-Queens". This solution has a bug.
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []

        def place(columns):
            row = len(columns)
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - c - 1) for c in columns])
                return
            for column in range(n):
                if all(column != c and column - c != row - r for r, c in enumerate(columns)):
                    place(columns + [column])

        place([])
        return boards
