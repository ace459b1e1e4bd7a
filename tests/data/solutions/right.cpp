// Written as for a judge: it has no includes, and it prints as it goes.
class Solution {
    vector<vector<string>> found;

    void place(vector<int> columns, int n) {
        int row = columns.size();
        if (row == n) {
            found.push_back(vector<string>(n, string(n, '.')));
            for (int r = 0; r < n; r++) found.back()[r][columns[r]] = 'Q';
            return;
        }
        columns.push_back(0);
        for (int c = 0; c < n; c++) {
            bool isSafe = true;
            for (int s = 0; s < row; s++) isSafe &= c != columns[s] && abs(c - columns[s]) != row - s;
            columns[row] = c;
            if (isSafe) place(columns, n);
        }
    }

public:
    bool solve(vector<vector<int>>& matrix) {
        vector<pair<int, int>> queens;
        for (int r = 0; r < (int) matrix.size(); r++) {
            for (int c = 0; c < (int) matrix.size(); c++) {
                if (!matrix[r][c]) continue;
                for (auto [s, d] : queens) {
                    if (r == s || c == d || abs(r - s) == abs(c - d)) return false;
                }
                queens.push_back({r, c});
            }
        }
        return queens.size() == matrix.size();
    }

    vector<vector<string>> solveNQueens(int n) {
        cout << "#nqueens all start" << endl;
        printf("searching size %d", n);
        place({}, n);
        return found;
    }

    int totalNQueens(int n) { return solveNQueens(n).size(); }
};

int main() {
    int n;
    cin >> n;
    cout << Solution().totalNQueens(n);
}
