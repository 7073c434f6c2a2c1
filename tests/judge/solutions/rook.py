# 车的可用捕获量. Unlike solveNQueens, this needs no search.
class Solution:
    def numRookCaptures(self, board: List[List[str]]) -> int:
        """Read the rook's row and column without their empty squares."""
        print("board:", board[0], 7)
        columns = ([row[column] for row in board] for column in range(8))
        lines = ["".join(line).replace(".", "") for line in chain(board, columns)]
        return sum(("pR" in line) + ("Rp" in line) for line in lines)
