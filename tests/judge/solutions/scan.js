// The count only calls the list, which is then no exercise of its own.
const totalNQueens = (n) => solveNQueens(n).length;

function solveNQueens(n, queens = []) {
  const row = queens.length;
  if (row === n) return [queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1))];
  const isSafe = (column) => queens.every((c, r) => c !== column && Math.abs(c - column) !== row - r);
  return [...Array(n).keys()].filter(isSafe).flatMap((c) => solveNQueens(n, [...queens, c]));
}
