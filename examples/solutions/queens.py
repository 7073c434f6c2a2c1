class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards = []

        def place(queens: list[int]) -> None:
            row = len(queens)
            if row == n:
                boards.append(["." * c + "Q" + "." * (n - c - 1) for c in queens])
            for column in range(n):
                if all(c != column and r - c != row - column for r, c in enumerate(queens)):
                    place([*queens, column])

        place([])
        return boards
