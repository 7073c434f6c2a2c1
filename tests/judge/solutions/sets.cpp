class Solution {
    vector<vector<string>> boards;
    vector<bool> columns, rising, falling;

    void place(vector<string>& board, int row) {
        int n = board.size();
        if (row == n) return boards.push_back(board);
        for (int c = 0; c < n; c++) {
            if (columns[c] || rising[row + c] || falling[row - c + n - 1]) continue;
            columns[c] = rising[row + c] = falling[row - c + n - 1] = true;
            board[row][c] = 'Q';
            place(board, row + 1);
            board[row][c] = '.';
            columns[c] = rising[row + c] = falling[row - c + n - 1] = false;
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        columns.resize(n);
        rising.resize(2 * n - 1);
        falling.resize(2 * n - 1);
        vector<string> board(n, string(n, '.'));
        place(board, 0);
        return boards;
    }
};

int main() { printf("%zu\n", Solution().solveNQueens(8).size()); }
