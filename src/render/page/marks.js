// What every method draws on a board, and what a puzzle has there already.

/** @typedef {"attacked" | "struck before" | "tried" | "safe" | "next"} Verdict */

const { puzzle } = record;
const given = new Set(puzzle?.given);
const blocked = new Set(puzzle?.blocked);

/** @type {(row: number, column: number) => number} */
export const squareAt = (row, column) => row * record.size + column;

/**
 * Whether the puzzle rules a square out before any search.
 * @type {(row: number, column: number) => boolean}
 */
export const isClosed = (row, column) => puzzle !== null && !((puzzle.open[row] >>> column) & 1);

/**
 * How a table writes each verdict.
 * @type {Record<Verdict, Cell>}
 */
export const VERDICT_CELLS = {
  attacked: ["×", "hit"],
  "struck before": ["·"],
  tried: ["–", "on"],
  safe: ["•", "free"],
  next: ["•", "free chosen"],
};

/**
 * The verdict on a square that no queen attacks. Columns are tried from the left.
 * @param {number} column
 * @param {RowView} view
 * @returns {Verdict}
 */
export function safeVerdict(column, { takenBack, next }) {
  if (column <= (takenBack ?? -1)) return "tried";
  return column === next ? "next" : "safe";
}

/**
 * The shapes for a verdict. They never cover a given queen, or the hatching of a blocked square.
 * @type {(verdict: Verdict, row: number, column: number) => SVGElement[]}
 */
export function verdictShapes(verdict, row, column) {
  const [cx, cy, square] = [centre(column), centre(row), squareAt(row, column)];
  const ring = verdict === "next" ? [shape("circle", { class: "chosen", cx, cy, r: 30 })] : [];
  if (given.has(square) || blocked.has(square)) return ring;
  switch (verdict) {
    case "attacked":
      return [shape("path", { class: "attacked", d: `M${cx - 15} ${cy - 15}l30 30m0-30l-30 30` })];
    case "struck before":
      return [shape("path", { class: "earlier", d: `M${cx - 8} ${cy - 8}l16 16m0-16l-16 16` })];
    case "tried":
      return [shape("path", { class: "tried", d: `M${cx - 16} ${cy}h32` })];
    default:
      return [shape("circle", { class: "safe", cx, cy, r: 12 }), ...ring];
  }
}

/**
 * The queens in these columns, from the top row down.
 * @type {(queens: (number | null)[]) => SVGElement[]}
 */
export const queenShapes = (queens) =>
  queens.flatMap((column, row) => {
    if (column === null) return [];
    const side = given.has(squareAt(row, column)) ? "white" : "black";
    return [shape("use", { href: "#queen", class: side, x: column * SQUARE, y: row * SQUARE })];
  });

/** @type {(row: number) => SVGElement} */
export const rowFrame = (row) =>
  shape("rect", { class: "row", y: row * SQUARE, width: record.size * SQUARE, height: SQUARE });

/** @type {(queens: (number | null)[]) => void} */
export function drawSolution(queens) {
  const side = record.size * SQUARE;
  const frame = shape("rect", { class: "solved", width: side, height: side });
  overlay.replaceChildren(frame, ...queenShapes(queens));
}

/**
 * For `scan` among regions: why a queen marks each column of a row under her.
 * @type {(queenRow: number, queen: number, row: number) => Record<number, string>}
 */
export function regionMarks(queenRow, queen, row) {
  const regions = puzzle?.regions ?? [];
  const shared = range(record.size).filter(
    (column) => regions[squareAt(row, column)] === regions[squareAt(queenRow, queen)],
  );
  const corners = row === queenRow + 1 ? { [queen - 1]: "/", [queen + 1]: "\\" } : {};
  return { ...Object.fromEntries(shared.map((column) => [column, "r"])), ...corners, [queen]: "|" };
}

/**
 * The caption of the last step of a search that tries every placement.
 * @type {(complete: boolean, found: number) => string}
 */
export function lastWords(complete, found) {
  const solutions = plural(found, "solution");
  if (!complete) return `The replay stops here, with ${solutions} so far. The search goes on.`;
  const outcome = found === 0 ? "there is no solution" : solutions;
  return `Nothing is left to try, so the search is over: ${outcome}.`;
}

/** @type {(queens: (number | null)[], found: number, total: number | null) => string} */
export function solutionWords(queens, found, total) {
  const of = total === null ? "" : ` of ${format(total)}`;
  return `Solution ${format(found)}${of}: ${queens.join(" ") || "the empty board"}.`;
}
