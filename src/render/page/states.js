// Spells out each method's recorded state. `attacks` reads it for one square, and `panel` shows it.

const n = record.size;
const columns = range(n);
const has = (mask, bit) => ((BigInt(mask) >> BigInt(bit)) & 1n) === 1n;
const signed = (number) => String(number).replace("-", "−");
/** The members of a set that was recorded in hexadecimal, with bit 0 standing for `lowest`. */
const members = (hex, lowest) =>
  range(2 * n).filter((bit) => has(`0x${hex}`, bit)).map((bit) => bit + lowest);

/** A table row of a label and a cell for each column. `cell` gives [text, style]. */
function cellRow(label, cell, order = columns) {
  const cells = order.map(cell).map(([text, style = ""]) => html("td", { class: style }, text));
  return html("tr", {}, html("th", { scope: "row" }, label), ...cells);
}

const heading = (text) =>
  html("tr", { class: "heading" }, html("th", { colspan: n + 1 }, html("span", {}, text)));
const many = n > 12;
// Among many columns there is room for one digit each.
const ruler = (label, order) =>
  cellRow(label, (column) => [many ? column % 10 : column, "plain"], order);
const cellTable = (...rows) => html("table", { class: many ? "cells many" : "cells" }, ...rows);

const verdictOn = (column, view, isAttacked) =>
  isAttacked || isClosed(view.row, column) ? "attacked" : safeVerdict(column, view);

/** The row that a puzzle adds to a table. */
function openRow(view) {
  const cell = (column) => (isClosed(view.row, column) ? ["×", "hit"] : ["•"]);
  return puzzle ? [cellRow("open", (column) => (view.solved ? [""] : cell(column)))] : [];
}

const verdicts = (label, view, isAttacked) =>
  cellRow(label, (column) => {
    if (view.solved) return [""];
    return VERDICT_CELLS[verdictOn(column, view, isAttacked(column))];
  });

const scan = {
  read: ([attacked]) => ({ attacked }),
  attacks: ({ attacked }, column) => has(attacked, column),

  panel(state, view) {
    // Every row has its line, even an empty one, so that the page holds still as it plays.
    const rescans = range(Math.max(n - 1, 0)).map((row) => {
      const [queen, distance] = [view.queens[row], view.row - row];
      if (view.solved || queen === undefined) return cellRow(`row ${row}`, () => [""]);
      const marks = puzzle?.regions
        ? regionMarks(row, queen, view.row)
        : { [queen - distance]: "/", [queen]: "|", [queen + distance]: "\\" };
      return cellRow(`row ${row}: ${queen}${puzzle?.regions ? "" : ` ± ${distance}`}`, (column) =>
        column in marks ? [marks[column], "hit"] : [""],
      );
    });
    const table = cellTable(
      heading(view.solved ? "No row is left to mark" : `The marks for row ${view.row}`),
      ruler("column"),
      ...openRow(view),
      verdicts(puzzle ? "ruled out" : "attacked", view, (column) => scan.attacks(state, column)),
      heading(
        puzzle?.regions
          ? "Each queen marks her column, her corners and her region (r)"
          : "Each queen marks column ± distance",
      ),
      ...rescans,
    );
    return [table];
  },
};

const sets = {
  read: ([used, differences, sums]) => ({
    used: columns.filter((column) => has(used, column)),
    differences: members(differences, -n),
    sums: members(sums, 0),
  }),
  attacks: ({ used, differences, sums }, column, row) =>
    used.includes(column) || differences.includes(column - row) || sums.includes(column + row),

  panel(state, view) {
    const { row } = view;
    const listed = (name, set) => [
      html("dt", {}, name),
      html("dd", {}, `{${set.map(signed).join(", ")}}`),
    ];
    const lines = html(
      "dl",
      { class: "sets" },
      ...listed("columns", state.used),
      ...listed("differences", state.differences),
      ...listed("sums", state.sums),
    );

    const lookUp = (label, set, offset) =>
      cellRow(label, (column) => {
        if (view.solved) return [""];
        return [signed(column + offset), set.includes(column + offset) ? "hit struck" : ""];
      });
    const tests = cellTable(
      heading(view.solved ? "No row is left to test" : `Row ${row}: struck numbers are in use`),
      lookUp("column", state.used, 0),
      lookUp(`column − ${row}`, state.differences, -row),
      lookUp(`column + ${row}`, state.sums, row),
      ...openRow(view),
      verdicts("safe", view, (column) => sets.attacks(state, column, row)),
    );
    return [lines, tests];
  },
};

const bitmask = {
  read: ([used, left, right, free]) => ({ used, left, right, free }),
  attacks: ({ used, left, right }, column) => has(used | left | right, column),

  panel({ used, left, right, free }, view) {
    const highestFirst = [...columns].reverse();
    const word = (label, value, style = "on") =>
      cellRow(label, (bit) => (has(value, bit) ? ["1", style] : ["0"]), highestFirst);

    const above = view.above ?? { left: 0, right: 0 };
    const queen = view.row ? 1 << view.queens.at(-1) : 0;
    const blank = () => cellRow("", () => ["\u00a0", "plain"]);
    const shifted = [
      heading(view.row ? `Add row ${view.row - 1}'s queen q, then shift` : "No queen q yet"),
      word("q", queen),
      word("columns |= q", used, "hit"),
      word("left | q", above.left | queen),
      word("left = that >> 1", left, "hit"),
      word("right | q", above.right | queen),
      word("right = that << 1", right, "hit"),
    ];
    const restored = [
      heading(`Take q back: row ${view.row}'s words return`),
      word("q", 1 << view.takenBack),
      word("columns", used, "hit"),
      blank(),
      word("left", left, "hit"),
      blank(),
      word("right", right, "hit"),
    ];
    const safe = `${puzzle ? "open & " : ""}!(columns | left | right)`;
    const stuck = view.takenBack == null ? "no square is safe, a dead end" : "all were tried";
    const choice = [
      heading(free ? `x: the untried bits of ${safe}` : `x is 0: ${stuck}`),
      ...(puzzle ? [word("open", puzzle.open[view.row] ?? 0)] : []),
      word("x", free, "free"),
      word("!x", ~free),
      word("-x = !x + 1", -free),
      word("next q = x & -x", free & -free, "free chosen"),
      word("rest = x & (x-1)", free & (free - 1), "free"),
    ];
    const solution = [
      heading("Every bit of columns is 1: a solution"),
      word("columns", used, "free"),
      ...choice.slice(2).map(blank),
    ];
    const rows = [
      ruler("bit", highestFirst),
      ...(view.takenBack == null ? shifted : restored),
      ...(view.solved ? solution : choice),
    ];
    return [cellTable(...rows)];
  },
};

const methods = { scan, sets, bitmask };
