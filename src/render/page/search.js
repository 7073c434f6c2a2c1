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
  if (solved) {
    const total = complete ? ` of ${format(solutions.length)}` : "";
    return `Solution ${format(found)}${total}: ${n ? queens.join(" ") : "the empty board"}.`;
  }
  if (step === last) {
    return complete
      ? `Row 0 has nothing left to try, so the search is over: ${plural(found, "solution")}.`
      : `The replay stops here, with ${plural(found, "solution")} so far. The search goes on.`;
  }
  if (step === 0) return "The board is empty, so all of row 0 is safe. Try column 0 first.";
  if (takenBack === null) {
    const placed = `Put a queen in row ${row - 1}, column ${queens.at(-1)}.`;
    return next === null
      ? `${placed} Now all of row ${row} is attacked: a dead end.`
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
  const [left, right] = [Math.min(below, column + 0.5), Math.min(below, n - column - 0.5)];
  const line = (across, down) =>
    `M${centre(column)} ${centre(row)}l${across * SQUARE} ${down * SQUARE}`;
  return shape("path", { class: "reach", d: line(0, below) + line(-left, left) + line(right, right) });
}

/** The marks on one square of the row being filled. */
function squareMarks(column, view, state) {
  const [cx, cy] = [centre(column), centre(view.row)];
  if (methods[method].attacks(state, column, view.row)) {
    return [shape("path", { class: "attacked", d: `M${cx - 15} ${cy - 15}l30 30m0-30l-30 30` })];
  }
  if (column <= (view.takenBack ?? -1)) {
    return [shape("path", { class: "tried", d: `M${cx - 16} ${cy}h32` })];
  }
  const dot = shape("circle", { class: "safe", cx, cy, r: 12 });
  return column === view.next ? [dot, shape("circle", { class: "chosen", cx, cy, r: 30 })] : [dot];
}

function drawBoard(view, state) {
  const width = n * SQUARE;
  const queens = view.queens.map((column, row) =>
    shape("use", { href: "#queen", class: "black", x: column * SQUARE, y: row * SQUARE }),
  );
  if (view.solved) {
    overlay.replaceChildren(shape("rect", { class: "solved", width, height: width }), ...queens);
    return;
  }
  overlay.replaceChildren(
    ...view.queens.map(reach),
    shape("rect", { class: "row", y: view.row * SQUARE, width, height: SQUARE }),
    ...columns.flatMap((column) => squareMarks(column, view, state)),
    ...queens,
  );
}

function drawWork(step) {
  const row = (label, count) => {
    const cells = Object.keys(methods).map((name) =>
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
    row("Squares looked at", (name, at) => traces[name][at][1]),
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
  for (const text of document.querySelectorAll("[data-method]")) {
    text.hidden = text.dataset.method !== method;
  }
}

const speeds = [1, 2, 5, 10, 30, 100, 300, 1000, 5000];
const redraw = startPlayer({ last, stops: solutions, speeds, draw });

document.querySelectorAll("[name=method]").forEach((radio, index) => {
  radio.checked = radio.value === method;
  radio.onchange = () => {
    method = radio.value;
    redraw();
  };
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (key === String(index + 1) && !(ctrlKey || metaKey || altKey)) radio.click();
  });
});
