// Replays min-conflicts: the queens that attack each other, and the row whose queen has moved.

import { drawSolution, queenShapes, rowFrame } from "./marks.js";

/**
 * @typedef {object} RepairStep
 * @property {RepairMove | null} move
 * @property {(number | null)[]} queens Each row's column afterwards.
 * @property {number | null} from The column that the queen has left.
 * @property {Work} work
 */

/**
 * Unfolds the record, so that any step can be drawn at once.
 * @returns {RepairStep[]}
 */
function unfoldRepair() {
  const empty = columns.map(() => null);
  const work = { placed: 0, takenBack: 0, tested: 0 };
  /** @type {RepairStep[]} */
  const unfolded = [{ move: null, queens: empty, from: null, work }];
  for (const [index, move] of record.repair.steps.entries()) {
    const before = unfolded[index];
    /** @type {(number | null)[]} */
    const queens = move.takenBack > 1 ? empty : before.queens;
    unfolded.push({
      move,
      queens: queens.with(move.row, move.column),
      from: queens[move.row],
      work: {
        placed: before.work.placed + 1,
        takenBack: before.work.takenBack + move.takenBack,
        tested: before.work.tested + move.conflicts.filter((count) => count !== null).length,
      },
    });
  }
  return unfolded;
}

const repairSteps = unfoldRepair();
const lastRepair = repairSteps.length - 1;

/** @type {(step: number) => boolean} */
const isRepaired = (step) => step === lastRepair && record.repair.ending === "solved";

/** @type {(step: number) => string} */
function repairStory(step) {
  const { move, queens, from } = repairSteps[step];
  if (isRepaired(step)) {
    return `No queen is attacked: a solution, ${queens.join(" ") || "the empty board"}.`;
  }
  if (step === lastRepair) {
    return record.repair.ending === "cut"
      ? "The replay stops here. Min-conflicts has met no solution, and cannot tell if there is one."
      : `The puzzle leaves row ${step} no square, so there is no solution.`;
  }
  if (move === null) return "First put a queen in each row, where the fewest others attack her.";
  const { row, column, takenBack, conflicts } = move;
  const fewest = `where the conflicts are fewest: ${conflicts[column]}.`;
  if (from === null) {
    const start = takenBack > 1 ? "The moves lead nowhere, so start again. " : "";
    return `${start}Put a queen in row ${row}, column ${column}, ${fewest}`;
  }
  const pick = `Pick an attacked queen: that of row ${row}.`;
  return from === column
    ? `${pick} Her row has no other open square, so she stays.`
    : `${pick} She must leave column ${from}, even for a worse square. Of the others, ` +
        `column ${column} has the fewest conflicts: ${conflicts[column]}.`;
}

/** @type {(now: RepairStep, move: RepairMove) => SVGElement[]} */
function repairMarks({ queens, from }, { row, column: chosen, conflicts, attacks }) {
  /** @type {(own: number) => string} */
  const point = (own) => `${centre(queens[own] ?? 0)} ${centre(own)}`;
  const numbers = conflicts.flatMap((count, column) => {
    if (count === null || column === chosen) return [];
    const place = { class: "count", x: centre(column), y: centre(row) + 16 };
    return [filled(shape("text", place), {}, [String(count)])];
  });
  const left = from === null || from === chosen ? [] : [from];
  return [
    rowFrame(row),
    ...attacks.map(([a, b]) => shape("path", { class: "clash", d: `M${point(a)}L${point(b)}` })),
    ...left.map((c) => shape("circle", { class: "left", cx: centre(c), cy: centre(row), r: 36 })),
    ...numbers,
  ];
}

/** @type {(move: RepairMove | null) => HTMLElement} */
function repairPanel(move) {
  /** @type {(column: number) => Cell} */
  function conflictCell(column) {
    if (move === null) return [""];
    const count = move.conflicts[column];
    if (count === null) return ["·"];
    if (column === move.column) return [count, "free chosen"];
    return [count, count === move.conflicts[move.column] ? "free" : ""];
  }
  const attacked = new Set(move?.attacks.flat());
  return cellTable(
    heading(move === null ? "No row is tested yet" : `The squares of row ${move.row}`),
    ruler("column"),
    cellRow("conflicts", conflictCell),
    heading("The queens that are attacked now"),
    ruler("row"),
    cellRow("attacked", (row) => (attacked.has(row) ? ["×", "hit"] : [""])),
  );
}

const pairsAt = repairSteps.map(({ move }) => move?.attacks.length ?? 0);
const mostPairs = Math.max(1, ...pairsAt);

/**
 * Plots the attacking pairs of the latest steps.
 * @type {(step: number) => void}
 */
function drawPairs(step) {
  const [width, height, span] = [300, 60, Math.min(Math.max(lastRepair, 1), 150)];
  const shown = pairsAt.slice(Math.max(0, step - span), step + 1);
  const points = shown.map(
    (pairs, index) => `${(index * width) / span},${height - (pairs * height) / mostPairs}`,
  );
  byId("pairs-line").setAttribute("points", points.join(" "));
  byId("pairs").textContent = `${pairsAt[step]} now (scale 0 to ${mostPairs})`;
}

byId("seed").textContent = record.repair.seed;

/** @type {Replay} */
export const repairReplay = {
  last: lastRepair,
  complete: record.repair.ending !== "cut",
  stops: isRepaired(lastRepair) ? [lastRepair] : [],
  branches: null,
  work: (step) => repairSteps[step].work,

  draw(step) {
    const now = repairSteps[step];
    byId("story").textContent = repairStory(step);
    byId("state").replaceChildren(repairPanel(now.move));
    drawPairs(step);
    if (isRepaired(step)) return drawSolution(now.queens);
    const marks = now.move === null ? [] : repairMarks(now, now.move);
    overlay.replaceChildren(...marks, ...queenShapes(now.queens));
  },
};
