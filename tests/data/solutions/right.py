# Written as for a judge: it has no imports, and it prints as it goes.
class Solution:
    def solve(self, matrix: List[List[int]]) -> bool:
        queens = [(r, c) for r, row in enumerate(matrix) for c, cell in enumerate(row) if cell]
        return len(queens) == len(matrix) and not any(
            r == s or c == d or abs(r - s) == abs(c - d) for (r, c), (s, d) in combinations(queens, 2)
        )

    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = [[]]
        for row in range(n):
            print("#nqueens all start", end="")
            boards = [
                board + [c]
                for board in boards
                for c in range(n)
                if all(c != d and abs(c - d) != row - s for s, d in enumerate(board))
            ]
        return [["." * c + "Q" + "." * (n - c - 1) for c in board] for board in boards]

    def totalNQueens(self, n: int) -> int:
        return len(self.solveNQueens(n))


if __name__ == "__main__":
    print(Solution().totalNQueens(int(input())))
