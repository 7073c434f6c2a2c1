// Replays a search for N queens.
//
// `record.moves[step]` is the column of the queen that the step places, or null if it takes one
// back. `record.traces[method][step]` is [rescans, looks, ...state].

const { moves, traces, last, complete } = record;
const solutions = record.solutions;
let method = record.method;

// Unfold the moves, so that any step can be drawn at once.
const steps = [{ queens: [], above: null, placed: 0, deadEnds: 0, found: 0 }];
for (let step = 0; step <= last; step++) {
  if (step > 0) {
    const before = steps[step - 1];
    const placing = moves[step] !== null;
    steps.push({
      ...before,
      queens: placing ? [...before.queens, moves[step]] : before.queens.slice(0, -1),
      above: placing ? step - 1 : steps[before.above].above,
      takenBack: placing ? null : before.queens.at(-1),
      placed: before.placed + placing,
    });
  }
  const now = steps[step];
  now.solved = solutions[now.found] === step;
  now.next = moves[step + 1] ?? null;
  now.found += now.solved;
  now.deadEnds += step > 0 && now.takenBack === null && now.next === null && !now.solved;
}

const stateAt = (step) => methods[method].read(traces[method][step].slice(2));

function story(step) {
  const { queens, takenBack, next, solved, found } = steps[step];
  const row = queens.length;
  if (solved) return solutionWords(queens, found, complete ? solutions.length : null);
  if (step === last) return lastWords(complete, found);
  if (step === 0 && puzzle) return `Start in row 0. Its first open square is column ${next}.`;
  if (step === 0) return "The board is empty, so all of row 0 is safe. Try column 0 first.";
  if (takenBack === null) {
    const placed = `Put a queen in row ${row - 1}, column ${queens.at(-1)}.`;
    return next === null
      ? `${placed} Now all of row ${row} is attacked${puzzle ? " or closed" : ""}: a dead end.`
      : `${placed} The first safe square of row ${row} is column ${next}.`;
  }
  const back = `Take the queen back from row ${row}, column ${takenBack}.`;
  return next === null
    ? `${back} The row has no safe square left, so go up again.`
    : `${back} The next safe square is column ${next}.`;
}

/** The three lines on which a queen attacks the rows below. */
function reach(column, row) {
  const below = n - row - 0.5;
  const diagonal = puzzle?.regions ? Math.min(below, 1) : below;
  const [left, right] = [column + 0.5, n - column - 0.5].map((room) => Math.min(diagonal, room));
  const line = (across, down) =>
    `M${centre(column)} ${centre(row)}l${across * SQUARE} ${down * SQUARE}`;
  return shape("path", { class: "reach", d: line(0, below) + line(-left, left) + line(right, right) });
}

/** The marks on one square of the row being filled. */
function squareMarks(column, view, state) {
  const isAttacked = methods[method].attacks(state, column, view.row);
  return verdictShapes(verdictOn(column, view, isAttacked), view.row, column);
}

function drawBoard(view, state) {
  if (view.solved) return drawSolution(view.queens);
  overlay.replaceChildren(
    ...view.queens.map(reach),
    rowFrame(view.row),
    ...columns.flatMap((column) => squareMarks(column, view, state)),
    ...queenShapes(view.queens),
  );
}

function drawWork(step) {
  const row = (label, count) => {
    const cells = Object.keys(traces).map((name) =>
      html(
        "td",
        { class: name === method ? "current" : "" },
        format(count(name, step)),
        html("small", {}, `of ${format(count(name, last))}`),
      ),
    );
    return html("tr", {}, html("th", { scope: "row" }, label), ...cells);
  };
  byId("counted").replaceChildren(
    row("Queens placed", (_, at) => steps[at].placed),
    row("Queens rescanned", (name, at) => traces[name][at][0]),
    row("Squares tested", (name, at) => traces[name][at][1]),
  );
  const { found, deadEnds } = steps[step];
  byId("tally").textContent = `${plural(found, "solution")} and ${plural(deadEnds, "dead end")}.`;
}

function draw(step) {
  const { queens, above } = steps[step];
  const view = { ...steps[step], row: queens.length, above: above === null ? null : stateAt(above) };
  const state = stateAt(step);
  drawBoard(view, state);
  drawWork(step);
  byId("story").textContent = story(step);
  byId("state").replaceChildren(...methods[method].panel(state, view));
}

const branches = steps.map((_, step) => moves[step]?.toString() ?? null);

const backtracking = (name) => ({
  last,
  complete,
  stops: solutions,
  branches,
  work(step) {
    const { placed, queens } = steps[step];
    return { placed, takenBack: placed - queens.length, tested: traces[name][step][1] };
  },
  draw(step) {
    method = name;
    draw(step);
  },
});
