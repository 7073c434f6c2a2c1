// Replays the rook's walk. `record.boards[k]` is the board once k of the four walks are over.

const { steps, rays, boards } = record;
const last = steps.length - 1;
const stops = range(steps.length).filter((step) => ["found", "end"].includes(steps[step].kind));

/** The index of the walk that a step belongs to, or -1 while it looks for the rook. */
const walkOf = ({ kind, ended }) => ({ walk: ended, end: ended - 1 })[kind] ?? -1;

function square([row, column], style, inset = 0) {
  const [x, y, side] = [column * SQUARE + inset, row * SQUARE + inset, SQUARE - 2 * inset];
  return shape("rect", { class: style, x, y, width: side, height: side });
}

function drawBoard(now, seen) {
  const footprint = ({ spot: [row, column] }) =>
    shape("circle", { class: "walked", cx: centre(column), cy: centre(row), r: 11 });
  const searched = walkOf(now) < 0 ? seen.filter(({ kind }) => kind === "search") : [];
  const walked = seen.filter(({ kind, ended }) => kind === "walk" && ended === now.ended);
  overlay.replaceChildren(
    ...searched.map(({ spot }) => square(spot, "searched")),
    ...walked.map(footprint),
    ...(now.spot && now.kind !== "end" ? [square(now.spot, "cursor", 4)] : []),
  );
  const board = overlay.parentNode;
  board.innerHTML = boards[now.ended];
  board.append(overlay);
}

function drawWalks(now, seen) {
  const rows = rays.map(({ direction, ending }, index) => {
    const names = seen.filter((step) => walkOf(step) === index).map(({ name }) => name);
    return html(
      "tr",
      { class: index === walkOf(now) ? "current" : "" },
      html("th", { scope: "row" }, direction),
      html("td", {}, names.join(" ")),
      html("td", {}, index < now.ended ? ending : ""),
    );
  });
  byId("walks").replaceChildren(...rows);
}

function draw(step) {
  const now = steps[step];
  const seen = steps.slice(0, step + 1).filter(({ spot }) => spot);
  drawBoard(now, seen);
  drawWalks(now, seen);
  const walked = seen.filter((each) => walkOf(each) >= 0).length;
  const captures = rays.slice(0, now.ended).filter((ray) => ray.captures).length;
  byId("story").textContent = now.story;
  byId("searched").textContent = seen.length - walked;
  byId("walked").textContent = walked;
  byId("tally").textContent = `${plural(captures, "capture")}${step === last ? "" : " so far"}.`;
}

startPlayer({ last, stops, speeds: [2, 5, 10, 30, 100], draw });
