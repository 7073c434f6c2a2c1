package exercises;

// Ладья: ищем её, потом идём в четыре стороны.
public class Solution {
    public int numRookCaptures(char[][] board) {
        for (int row = 0; row < 8; row++)
            for (int column = 0; column < 8; column++)
                if (board[row][column] == 'R')
                    return ray(board, row, column, -1, 0) + ray(board, row, column, 1, 0)
                        + ray(board, row, column, 0, -1) + ray(board, row, column, 0, 1);
        return 0;
    }

    private int ray(char[][] board, int x, int y, int dx, int dy) {
        for (; x >= 0 && x < 8 && y >= 0 && y < 8; x += dx, y += dy) {
            if (board[x][y] == 'B') return 0;
            if (board[x][y] == 'p') return 1;
        }
        return 0;
    }
}
