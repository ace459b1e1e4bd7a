// Written as for a judge: it has no imports, and it prints as it goes.
package exercises.queens;

public class Solution {
    private final List<List<String>> found = new ArrayList<>();

    public boolean solve(int[][] matrix) {
        List<int[]> queens = new ArrayList<>();
        for (int r = 0; r < matrix.length; r++) {
            for (int c = 0; c < matrix.length; c++) {
                if (matrix[r][c] == 0) continue;
                for (int[] queen : queens) {
                    int s = queen[0], d = queen[1];
                    if (r == s || c == d || Math.abs(r - s) == Math.abs(c - d)) return false;
                }
                queens.add(new int[] {r, c});
            }
        }
        return queens.size() == matrix.length;
    }

    public List<List<String>> solveNQueens(int n) {
        System.out.print("#nqueens all start");
        place(new int[n], 0);
        return found;
    }

    public int totalNQueens(int n) {
        return solveNQueens(n).size();
    }

    private void place(int[] columns, int row) {
        int n = columns.length;
        if (row == n) {
            found.add(Arrays.stream(columns).mapToObj(c -> ".".repeat(c) + "Q" + ".".repeat(n - c - 1)).collect(Collectors.toList()));
            return;
        }
        for (int c = 0; c < n; c++) {
            boolean isSafe = true;
            for (int s = 0; s < row; s++) isSafe &= c != columns[s] && Math.abs(c - columns[s]) != row - s;
            columns[row] = c;
            if (isSafe) place(columns, row + 1);
        }
    }
}

class Main {
    public static void main(String[] arguments) {
        System.out.println(new Solution().totalNQueens(new Scanner(System.in).nextInt()));
    }
}
