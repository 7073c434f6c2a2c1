// The record that Rust writes, and what player.js, states.js and search.js give the other scripts.
// A square's index is row * n + column.

interface SearchRecord {
  size: number;
  method: string;
  /** Null for a plain board. */
  puzzle: {
    /** For each row, a word with a bit for each column that a method may try. */
    open: number[];
    given: number[];
    blocked: number[];
    regions: (number | null)[] | null;
  } | null;
  /** Has a key for each backtracking method that can take the problem. */
  traces: Record<string, unknown>;
  /** Each list has an entry for each step, and one more unless the search is complete. */
  forward: {
    last: number;
    complete: boolean;
    solutions: number[];
    /** The square of the queen placed, or null for a take-back. */
    queens: (number | null)[];
    /** The row to fill next, or null at a solution. */
    rows: (number | null)[];
    tests: number[];
    struck: number[][];
  };
  /** Min-conflicts. Its list starts at step 1. */
  repair: { seed: string; ending: "solved" | "cut" | "closed row"; steps: RepairMove[] };
}

interface RepairMove {
  row: number;
  column: number;
  /** The queens that left first: none, this one, or all for a new start. */
  takenBack: number;
  /** For each column of the row, or null where it is closed or the queen stood. */
  conflicts: (number | null)[];
  /** The rows of each two queens that attack each other afterwards. */
  attacks: [number, number][];
}

/** In the row being filled, the columns of the queen just taken back and of the next. */
interface RowView {
  takenBack?: number | null;
  next: number | null;
}

interface Work {
  placed: number;
  takenBack: number;
  tested: number;
}

/** Steps 0 to `last`, of which "next" jumps to the `stops`. */
interface Timeline {
  last: number;
  stops: number[];
  draw(step: number): void;
}

/** One method's search. It stops at its solutions. */
interface Replay extends Timeline {
  /** Whether the last step is the search's own end. */
  complete: boolean;
  work(step: number): Work;
  /** For each step, a name for the queen placed, or null. Methods that share it step together. */
  branches: (string | null)[] | null;
}

type Attributes = Record<string, string | number>;
/** The text of a table's cell, and its classes. */
type Cell = [text: string | number, style?: string];

declare const record: SearchRecord;
declare const SQUARE: number;
declare const overlay: SVGElement;
declare function byId(id: string): HTMLElement;
declare function format(number: number): string;
declare function plural(count: number, noun: string): string;
declare function range(length: number): number[];
declare function centre(index: number): number;
declare function filled<T extends Element>(node: T, it: Attributes, children: (Node | string)[]): T;
declare function html(tag: string, it: Attributes, ...children: (Node | string)[]): HTMLElement;
declare function shape(tag: string, it: Attributes): SVGElement;
declare function startPlayer(
  first: Timeline & { speeds: number[] },
): (timeline: Timeline, step: number) => void;

declare const n: number;
declare const columns: number[];
declare function cellRow(label: string, cell: (column: number) => Cell): HTMLElement;
declare function heading(text: string): HTMLElement;
declare function ruler(label: string): HTMLElement;
declare function cellTable(...rows: HTMLElement[]): HTMLElement;

declare function backtracking(method: string): Replay;
