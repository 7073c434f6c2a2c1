def totalNQueens(n):
    def is_solution(columns):
        rising = {row + column for row, column in enumerate(columns)}
        falling = {row - column for row, column in enumerate(columns)}
        return len(rising) == len(falling) == n

    return sum(map(is_solution, permutations(range(n))))


if __name__ == "__main__":
    print(totalNQueens(int(input())))
