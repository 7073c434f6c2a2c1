var solveNQueens = function (n) {
  const boards = [];
  const rows = [];
  const place = (columns, left, right) => {
    if (rows.length === n) boards.push([...rows]);
    for (let free = ((1 << n) - 1) & ~(columns | left | right); free; free &= free - 1) {
      const queen = free & -free;
      rows.push(queen.toString(2).padStart(n, "0").replaceAll("0", ".").replace("1", "Q"));
      place(columns | queen, (left | queen) << 1, (right | queen) >> 1);
      rows.pop();
    }
  };
  place(0, 0, 0);
  return boards;
};
