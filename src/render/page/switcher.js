// Starts the page, and lets the reader switch from one method to another.

import { fillComparison, showWork } from "./compare.js";
import { forwardReplay } from "./forward.js";
import { repairReplay } from "./repair.js";
import { MAX_TREE_NODES, searchTree } from "./tree.js";

/** @type {Map<string, Replay>} */
const replays = new Map(Object.keys(record.traces).map((name) => [name, backtracking(name)]));
replays.set("forward", forwardReplay).set("min-conflicts", repairReplay);

/**
 * Where the reader left each search. Methods with the same branches are one search.
 * @type {Map<Replay["branches"], number>}
 */
const bookmarks = new Map();
const radios = [...byId("methods").querySelectorAll("input")];
let shownMethod = record.method;

/**
 * Shows the words and the tree that belong to a method, and gives its steps.
 * @type {(name: string) => Timeline & Pick<Replay, "branches">}
 */
function present(name) {
  const replay = replays.get(name) ?? forwardReplay;
  shownMethod = name;
  checkShownMethod();
  const kind = record.puzzle?.regions ? "regions" : record.puzzle ? "conditions" : "plain";
  for (const part of byId("panels").querySelectorAll("[data-method], [data-board]")) {
    /** @type {(attribute: string, word: string) => boolean} */
    const fits = (attribute, word) => part.getAttribute(attribute)?.includes(word) ?? true;
    part.toggleAttribute("hidden", !(fits("data-method", name) && fits("data-board", kind)));
  }
  const tree = searchTree(replay, (step) => load(timeline, step));
  byId("tree").replaceChildren(...(tree ? [tree.picture] : []));
  byId("tree-key").hidden = tree === null;
  byId("no-tree").hidden = tree !== null;

  /** @type {(step: number) => void} */
  function draw(step) {
    bookmarks.set(replay.branches, step);
    replay.draw(step);
    tree?.show(step);
    showWork(name, replay.work(step));
  }
  const timeline = { ...replay, draw };
  return timeline;
}

function checkShownMethod() {
  for (const radio of radios) radio.checked = radio.value === shownMethod;
}

fillComparison(replays);
byId("tree-limit").textContent = format(MAX_TREE_NODES);
const speeds = [1, 2, 5, 10, 30, 100, 300, 1000, 5000];
const load = startPlayer({ ...present(record.method), speeds });

for (const [index, radio] of radios.entries()) {
  radio.disabled = !replays.has(radio.value);
  radio.addEventListener("change", () => {
    const timeline = present(radio.value);
    load(timeline, bookmarks.get(timeline.branches) ?? 0);
  });
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (key === String(index + 1) && !(ctrlKey || metaKey || altKey)) radio.click();
  });
}

// After Back, a browser may restore the choice that the reader left, with no event for it.
window.addEventListener("pageshow", checkShownMethod);
