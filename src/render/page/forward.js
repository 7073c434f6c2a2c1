// Replays forward checking: the squares that each row has left, and the row that is filled next.

import { VERDICT_CELLS, drawSolution, isClosed, lastWords, queenShapes } from "./marks.js";
import { rowFrame, safeVerdict, solutionWords, squareAt, verdictShapes } from "./marks.js";

/**
 * @typedef {object} ForwardStep
 * @property {number[]} path The steps that placed the queens that stand.
 * @property {number | null} takenBack The column that this step has cleared.
 * @property {number} found The solutions so far.
 * @property {Work} work
 *
 * @typedef {object} ForwardView
 * @property {(number | null)[]} queens Each row's column.
 * @property {number | null} row The row to fill next.
 * @property {(import("./marks.js").Verdict[] | null)[]} verdicts For the squares of each empty row.
 */

const forwardTrace = record.forward;

/** @type {(square: number) => [row: number, column: number]} */
const rowAndColumn = (square) => [Math.floor(square / n), square % n];

/** @type {(step: number) => [row: number, column: number] | null} */
function placedAt(step) {
  const square = forwardTrace.queens[step] ?? null;
  return square === null ? null : rowAndColumn(square);
}

/**
 * Unfolds the record, so that any step can be drawn at once.
 * @returns {ForwardStep[]}
 */
function unfoldForward() {
  /** @type {ForwardStep} */
  let now = { path: [], takenBack: null, found: 0, work: { placed: 0, takenBack: 0, tested: 0 } };
  return range(forwardTrace.last + 1).map((step) => {
    const { path, found, work } = now;
    const isPlacing = placedAt(step) !== null;
    const isTakingBack = !isPlacing && step > 0;
    now = {
      path: isPlacing ? [...path, step] : path.slice(0, -1),
      takenBack: isTakingBack ? (placedAt(path[path.length - 1])?.[1] ?? null) : null,
      found: found + Number(forwardTrace.solutions[found] === step),
      work: {
        placed: work.placed + Number(isPlacing),
        takenBack: work.takenBack + Number(isTakingBack),
        tested: work.tested + forwardTrace.tests[step],
      },
    };
    return now;
  });
}

const forwardSteps = unfoldForward();

/** @type {(step: number) => ForwardView} */
function forwardView(step) {
  const { path, takenBack } = forwardSteps[step];
  const placed = new Map(path.map(placedAt).filter((queen) => queen !== null));
  const struck = new Set(path.flatMap((earlier) => forwardTrace.struck[earlier]));
  const fresh = new Set(forwardTrace.struck[step]);
  const chosen = forwardTrace.rows[step];
  const next = placedAt(step + 1)?.[1] ?? null;

  /** @type {(row: number, column: number) => import("./marks.js").Verdict} */
  function verdict(row, column) {
    if (fresh.has(squareAt(row, column))) return "attacked";
    if (struck.has(squareAt(row, column)) || isClosed(row, column)) return "struck before";
    return row === chosen ? safeVerdict(column, { takenBack, next }) : "safe";
  }
  return {
    queens: columns.map((row) => placed.get(row) ?? null),
    row: chosen,
    verdicts: columns.map((row) => (placed.has(row) ? null : columns.map((c) => verdict(row, c)))),
  };
}

/** @type {(verdicts: string[] | null) => number} */
const squaresLeft = (verdicts) => verdicts?.filter((it) => /safe|next/.test(it)).length ?? 0;

/** @type {(step: number, view: ForwardView) => string} */
function forwardStory(step, { queens, row, verdicts }) {
  const { last, complete, solutions, struck } = forwardTrace;
  const { takenBack, found } = forwardSteps[step];
  if (row === null) return solutionWords(queens, found, complete ? solutions.length : null);
  if (last === 0) return `Row ${row} has no square left from the start. ${lastWords(complete, 0)}`;
  if (step === last) return lastWords(complete, found);
  const [queen, next] = [placedAt(step), placedAt(step + 1)];
  if (takenBack !== null) {
    const back = `Take the queen back from row ${row}, column ${takenBack}.`;
    return next === null
      ? `${back} The row has no square left, so go back again.`
      : `${back} The row's next square is column ${next[1]}.`;
  }
  const choice =
    next === null
      ? `Row ${row} has none left: a dead end.`
      : `No row has fewer left than row ${row}, with ${squaresLeft(verdicts[row])}: fill it next.`;
  if (queen === null) return `Count the squares of each row. ${choice}`;
  const strikes = plural(struck[step].length, "square");
  return `Put a queen in row ${queen[0]}, column ${queen[1]}, and strike ${strikes}. ${choice}`;
}

/** @type {(view: ForwardView) => HTMLElement} */
function forwardPanel({ queens, row: chosen, verdicts }) {
  const rows = verdicts.map((own, row) => {
    if (own === null) return cellRow(`row ${row}`, (c) => (c === queens[row] ? ["Q", "on"] : [""]));
    const label = `row ${row}: ${squaresLeft(own)} left${row === chosen ? " ◂" : ""}`;
    return cellRow(label, (column) => VERDICT_CELLS[own[column]]);
  });
  const title = chosen === null ? "Every row has its queen" : "The squares that each row has left";
  return filled(cellTable(heading(title), ruler("column"), ...rows), { id: "domains" }, []);
}

/** @type {Replay} */
export const forwardReplay = {
  last: forwardTrace.last,
  complete: forwardTrace.complete,
  stops: forwardTrace.solutions,
  branches: forwardSteps.map((_, step) => placedAt(step)?.join(",") ?? null),
  work: (step) => forwardSteps[step].work,

  draw(step) {
    const view = forwardView(step);
    byId("story").textContent = forwardStory(step, view);
    byId("state").replaceChildren(forwardPanel(view));
    if (view.row === null) return drawSolution(view.queens);
    const marks = view.verdicts.flatMap((own, row) =>
      (own ?? []).flatMap((verdict, column) => verdictShapes(verdict, row, column)),
    );
    overlay.replaceChildren(rowFrame(view.row), ...marks, ...queenShapes(view.queens));
  },
};
