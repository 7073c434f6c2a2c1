/**
 * La torre captura el primer peón de cada dirección.
 * @param {character[][]} board
 * @return {number}
 */
var numRookCaptures = function (board) {
  const row = board.findIndex((cells) => cells.includes("R"));
  const column = board[row].indexOf("R");
  console.log(row, column);
  let captures = 0;
  for (const [dx, dy] of [[-1, 0], [0, 1], [1, 0], [0, -1]]) {
    let [x, y] = [row + dx, column + dy];
    while (board[x]?.[y] === ".") [x, y] = [x + dx, y + dy];
    if (board[x]?.[y] === "p") captures++;
  }
  return captures;
};
