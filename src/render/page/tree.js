// The search tree: a node for each board that a search reaches, under the board that it came from.

/**
 * @typedef {object} TreeNode
 * @property {number} step The step that reaches it.
 * @property {string} label
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {number} x
 * @property {number} y
 *
 * @typedef {object} Tree
 * @property {SVGElement} picture
 * @property {(step: number) => void} show
 */

/** Backtracking has 2,057 for n = 8. */
export const MAX_TREE_NODES = 2500;
/** A wider tree loses its labels, and shrinks to fit. */
const MAX_LABELLED_LEAVES = 64;
const LEVEL_HEIGHT = 34;
const TREE_MARGIN = 16;
const OUTLINE_WIDTH = 480;

/**
 * The nodes in the order in which they are reached, and the node at which each step stands.
 * @type {(branches: (string | null)[]) => {nodes: TreeNode[], at: TreeNode[]}}
 */
function grow(branches) {
  /** @type {TreeNode[]} */
  const nodes = [{ step: 0, label: "", parent: null, children: [], x: 0, y: TREE_MARGIN }];
  let here = nodes[0];
  const at = branches.map((label, step) => {
    if (label === null) return (here = here.parent ?? here);
    const node = { step, label, parent: here, children: [], x: 0, y: here.y + LEVEL_HEIGHT };
    here.children.push(node);
    nodes.push(node);
    return (here = node);
  });
  return { nodes, at };
}

/**
 * Spreads the leaves evenly, and centres each other node over its children.
 * @type {(nodes: TreeNode[], leaves: TreeNode[], gap: number) => void}
 */
function spread(nodes, leaves, gap) {
  for (const [index, leaf] of leaves.entries()) leaf.x = TREE_MARGIN + index * gap;
  for (const node of nodes.toReversed()) {
    const { children } = node;
    if (children.length > 0) node.x = (children[0].x + children[children.length - 1].x) / 2;
  }
}

/** @type {(node: TreeNode) => string} */
const edgeTo = ({ parent, x, y }) =>
  parent === null ? "" : `M${parent.x.toFixed(1)} ${parent.y}L${x.toFixed(1)} ${y}`;

/** @type {(node: TreeNode | null) => string} */
const pathTo = (node) => (node === null ? "" : pathTo(node.parent) + edgeTo(node));

/** @type {(node: TreeNode, width: number) => SVGElement} */
function nodeShape({ label, x, y }, width) {
  const box = shape("rect", { x: x - width / 2, y: y - 9, width, height: 18, rx: 9 });
  const text = filled(shape("text", { x, y: y + 4 }), {}, [label]);
  return filled(shape("g", {}), {}, [box, text]);
}

/** @type {(node: TreeNode, drop: number) => SVGElement} */
const starUnder = ({ x, y }, drop) =>
  filled(shape("text", { class: "found", x, y: y + drop }), {}, ["★"]);

/**
 * The tree of a whole search, unless it is too large. A click on it calls `jump`.
 * @type {(replay: Replay, jump: (step: number) => void) => Tree | null}
 */
export function searchTree({ branches, complete, stops }, jump) {
  // Each node but the root takes two steps.
  if (branches === null || !complete || branches.length >= 2 * MAX_TREE_NODES) return null;
  const { nodes, at } = grow(branches);
  const leaves = nodes.filter(({ children }) => children.length === 0);
  const isLabelled = leaves.length <= MAX_LABELLED_LEAVES;
  const nodeWidth = 12 + 6 * Math.max(1, ...nodes.map(({ label }) => label.length));
  const gap = isLabelled ? nodeWidth + 4 : OUTLINE_WIDTH / leaves.length;
  spread(nodes, leaves, gap);

  const width = 2 * TREE_MARGIN + (leaves.length - 1) * gap;
  const height = Math.max(...leaves.map(({ y }) => y)) + 2 * TREE_MARGIN;
  const edges = nodes.map(edgeTo);
  const [ahead, behind, trail] = ["ahead", "behind", "trail"].map((style) =>
    shape("path", { class: style }),
  );
  ahead.setAttribute("d", edges.join(""));
  const boxes = isLabelled ? nodes.map((node) => nodeShape(node, nodeWidth)) : [];
  const stars = stops.map((stop) => starUnder(at[stop], isLabelled ? 24 : 14));
  const cursor = shape("circle", { class: "here", r: isLabelled ? 0 : 5 });
  const summary = `${plural(nodes.length, "board")} and ${plural(stops.length, "solution")}`;
  const picture = filled(
    shape("svg", { viewBox: `0 0 ${width} ${height}`, width: isLabelled ? width : "100%" }),
    { role: "img", "aria-label": `The search tree, with ${summary}` },
    [ahead, behind, trail, ...boxes, ...stars, cursor],
  );

  picture.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width: shown } = picture.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((length) => (length * width) / shown);
    /** @type {(node: TreeNode) => number} */
    const distance = (node) => Math.hypot(node.x - x, node.y - y);
    jump(nodes.reduce((best, node) => (distance(node) < distance(best) ? node : best)).step);
  });

  /** @type {(step: number) => void} */
  function show(step) {
    const here = at[step];
    behind.setAttribute("d", edges.filter((_, index) => nodes[index].step <= step).join(""));
    trail.setAttribute("d", pathTo(here));
    filled(cursor, { cx: here.x, cy: here.y }, []);
    for (const [index, box] of boxes.entries()) {
      const node = nodes[index];
      box.setAttribute("class", node === here ? "here" : node.step <= step ? "seen" : "unseen");
    }
    for (const [index, star] of stars.entries()) {
      star.textContent = stops[index] <= step ? "★" : "☆";
    }
    if (isLabelled && picture.parentElement) keepInView(picture.parentElement, here.x);
  }
  return { picture, show };
}

/** @type {(box: HTMLElement, x: number) => void} */
function keepInView(box, x) {
  const offset = x - box.scrollLeft;
  const isInView = offset > 2 * TREE_MARGIN && offset < box.clientWidth - 2 * TREE_MARGIN;
  if (!isInView) box.scrollLeft = x - box.clientWidth / 2;
}
