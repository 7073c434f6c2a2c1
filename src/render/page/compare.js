// The work of all methods side by side: up to the first solution, and for the whole search.

/** @type {(name: string, cells: HTMLElement[]) => HTMLElement} */
const methodRow = (name, cells) =>
  html("tr", { "data-row": name }, html("th", { scope: "row" }, name), ...cells);

/**
 * Work that the replay has not seen the end of is only a lower bound.
 * @type {(name: string, work: Work, isWhole: boolean) => HTMLElement}
 */
function workRow(name, { placed, takenBack, tested }, isWhole) {
  const cells = [placed, takenBack, tested].map((count) =>
    html("td", {}, `${isWhole ? "" : "≥\u00a0"}${format(count)}`),
  );
  return methodRow(name, cells);
}

/** @type {(name: string, words: string) => HTMLElement} */
const wordsRow = (name, words) => methodRow(name, [html("td", { colspan: 3 }, words)]);

/** @type {(entry: [string, Replay]) => HTMLElement} */
function toFirstSolution([name, { stops, last, complete, work }]) {
  if (stops.length > 0) return workRow(name, work(stops[0]), true);
  return wordsRow(name, complete ? "there is none" : `none in ${plural(last, "step")}`);
}

/** @type {(entry: [string, Replay]) => HTMLElement} */
function toTheEnd([name, { branches, last, complete, work }]) {
  if (branches === null) return wordsRow(name, "cannot find them all");
  return workRow(name, work(last), complete);
}

/** @type {(replays: Map<string, Replay>) => void} */
export function fillComparison(replays) {
  byId("to-first").append(...[...replays].map(toFirstSolution));
  byId("to-end").append(...[...replays].map(toTheEnd));
}

/** @type {(name: string, work: Work) => void} */
export function showWork(name, { placed, takenBack, tested }) {
  const queens = `${plural(placed, "queen")} placed, ${format(takenBack)} taken back`;
  byId("so-far").textContent = `${queens}, and ${plural(tested, "square")} tested.`;
  for (const row of byId("comparison").querySelectorAll("[data-row]")) {
    row.classList.toggle("current", row.getAttribute("data-row") === name);
  }
}
