class Solution {
    int count(int* queens, int n, int row) {
        if (row == n) return 1;
        int total = 0;
        for (int c = 0; c < n; c++) {
            queens[row] = c;
            int r = 0;
            while (r < row && queens[r] != c && abs(queens[r] - c) != row - r) r++;
            if (r == row) total += count(queens, n, row + 1);
        }
        return total;
    }

public:
    int totalNQueens(int n) {
        int queens[9];
        return count(queens, n, 0);
    }
};
