class Solution:
    def numRookCaptures(self, board: list[list[str]]) -> int:
        row, column = next((r, c) for r in range(8) for c in range(8) if board[r][c] == "R")
        captures = 0
        for dx, dy in (-1, 0), (0, 1), (1, 0), (0, -1):
            x, y = row + dx, column + dy
            while 0 < x < 8 and 0 <= y < 8:
                if board[x][y] != ".":
                    captures += board[x][y] == "p"
                    break
                x, y = x + dx, y + dy
        return captures
