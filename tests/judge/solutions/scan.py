class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        boards = []
        board = [["."] * n for _ in range(n)]

        def is_safe(row, column):
            for r in range(row):
                c = board[r].index("Q")
                if c == column or abs(c - column) == row - r:
                    return False
            return True

        def place(row):
            if row == n:
                boards.append(copy.deepcopy(board))
                return
            for column in range(n):
                if is_safe(row, column):
                    board[row][column] = "Q"
                    place(row + 1)
                    board[row][column] = "."

        place(0)
        return [["".join(row) for row in board] for board in boards]
