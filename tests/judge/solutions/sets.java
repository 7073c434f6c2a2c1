class Solution {
    private final List<List<String>> boards = new ArrayList<>();
    private final Set<Integer> columns = new HashSet<>();
    private final Set<Integer> rising = new HashSet<>(), falling = new HashSet<>();

    public List<List<String>> solveNQueens(int n) {
        System.out.print("solving for " + n);
        place(n, new ArrayList<>());
        return boards;
    }

    private void place(int n, List<String> board) {
        int row = board.size();
        if (row == n) boards.add(new ArrayList<>(board));
        for (int c = 0; c < n; c++) {
            if (columns.contains(c) || rising.contains(row + c) || falling.contains(row - c)) continue;
            columns.add(c);
            rising.add(row + c);
            falling.add(row - c);
            board.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            place(n, board);
            board.remove(row);
            columns.remove(c);
            rising.remove(row + c);
            falling.remove(row - c);
        }
    }
}
