class Solution {
    int count = 0;

    public int totalNQueens(int n) {
        place((1 << n) - 1, 0, 0, 0);
        return count;
    }

    void place(int all, int columns, int left, int right) {
        if (columns == all) count++;
        for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
            int queen = free & -free;
            place(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
    }
}
