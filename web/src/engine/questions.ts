// What the library can be asked, and what it answers. rust/ is the other side of each entry.
//
// Counts are decimal text, since they outgrow a number. A square is its index in reading order.

/** A board as the library draws it, with 100 units a square. */
export interface Drawing {
  /** SVG, in which the library has escaped any text of the user's. */
  shapes: string;
  rows: string[];
  columns: string[];
  /** What is on each square, in words. */
  squares: string[];
  title: string;
  notes: string[];
  legend: [shapes: string, meaning: string][];
}

export interface Basics {
  version: string;
  simd: string;
  definitions: string;
  positionFormats: string[];
  problemFormats: string[];
  answerFormats: string[];
}

export interface Setup {
  /** A grid, or a size such as `8` or `7x9`. */
  board: string;
  pieces: string;
  torus: boolean;
}

export interface QueensBoard {
  grid: string;
  drawing: Drawing;
  attacked: number[];
  /** Each kind, and how many of it a solution has at least. */
  kinds: { name: string; letter: string; wanted: number | "most" }[];
  title: string | null;
  /** Whether it is n queens on a flat n × n board. */
  isClassic: boolean;
  piecesFault: string | null;
}

export interface Portion {
  setup: Setup;
  index: number;
  portions: number;
}

export interface ChessBoard {
  show: string;
  drawing: Drawing;
  fault: string | null;
  /** The checks and the captures en passant, which matter to every question. */
  notes: string[];
  isWhitesTurn: boolean;
}

export type ChessChange = { square: string; piece: string | null } | { isWhitesTurn: boolean };

export interface Puzzle {
  regions: string;
  stars: string;
  given: string;
  colors: string;
}

export interface PastedPuzzle {
  puzzle: Puzzle;
  marks: string;
  warnings: string[];
}

export interface Marked {
  puzzle: Puzzle;
  marks: string;
  hasAutoCrosses: boolean;
}

export interface Game {
  drawing: Drawing;
  fixed: number[];
  autoCrosses: number[];
  placed: number;
  wanted: number;
  isSolved: boolean;
}

export interface Painting {
  drawing: Drawing;
  brushes: { letter: string; name: string; colour: string }[];
  fault: string | null;
}

export interface PuzzleSolutions {
  count: string;
  isComplete: boolean;
  /** The squares on which they differ, unless the board is too large for that. */
  drawing: Drawing | null;
}

export interface Mends {
  summary: string;
  offers: { regions: string; drawing: Drawing }[];
}

export interface Wish {
  size: number;
  stars: number;
  grade: string;
}

export interface Hint {
  drawing: Drawing;
  message: string;
  place: number[];
  remove: number[];
  wrong: number[];
}

export interface Submission {
  answer: string;
  problem: string;
  stars: string;
  pieces: string;
  torus: boolean;
  all: boolean;
  base: string;
  format: string;
}

/** What the page reads of the JSON that `queenside check` prints. */
export interface Report {
  valid: boolean;
  faults: { message: string }[];
  truncated: boolean;
  message: string;
  diagnosis?: string;
}

export interface Verdict {
  report: Report;
  /** That a right answer has only some of the solutions. */
  share: string | null;
  howRead: string;
  drawings: Drawing[];
  undrawn: string | null;
}

export interface Paste {
  text: string;
  format: string;
}

/** For each question, its details and its answer. */
interface Questions {
  basics: [null, Basics];
  queensBoard: [Setup, QueensBoard];
  readQueens: [Paste & Omit<Setup, "board">, Setup & { warnings: string[] }];
  solution: [{ setup: Setup; index: number | null }, Drawing | null];
  replay: [Setup, string];
  quickCount: [Setup, string | null];
  /** Words such as "about 2.35e17, within 2.0%". */
  approxCount: [Setup, string | null];
  most: [{ setup: Setup; isNeeded: boolean }, number | null];
  countPortion: [Portion, string | null];
  addUp: [{ setup: Setup; subtotals: string[] }, string];
  heatPortion: [Portion, string | null];
  heatMap: [{ setup: Setup; subtotals: string[] }, { solutions: string; drawing: Drawing }];
  chessBoard: [{ fen: string; show: string | undefined }, ChessBoard];
  changeChess: [{ fen: string; change: ChessChange }, string];
  readChess: [Paste, { fen: string; warnings: string[] }];
  game: [Marked, Game];
  hint: [Marked, Hint];
  /** A whole page. */
  booklet: [Puzzle, string];
  readPuzzle: [Paste & { stars: string }, PastedPuzzle];
  readScreenshot: [{ width: number; height: number; stars: string }, PastedPuzzle];
  generate: [Wish & { seed: number }, Puzzle];
  painting: [Puzzle, Painting];
  puzzleSolutions: [Puzzle, PuzzleSolutions];
  grade: [Puzzle, string];
  mends: [Puzzle, Mends];
  check: [Submission, Verdict];
}

export type Question = keyof Questions;
export type Details<Q extends Question> = Questions[Q][0];
export type Answer<Q extends Question> = Questions[Q][1];
