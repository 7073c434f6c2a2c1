// A player's marks and their history, which are saved at every move.

import { useEffect } from "preact/hooks";

import type { Puzzle } from "../../engine/questions.ts";
import { FREE, isBlank } from "../../grid.ts";
import { isFromLink, type PartProps } from "../../state/history.ts";
import { keep, recall } from "../../state/storage.ts";
import { opening } from "./puzzle.ts";

const MOST_GAMES = 30;
const MOST_STEPS = 300;

interface SavedGame {
  puzzle: string;
  /** The marks after each move. No marks are an empty text. */
  steps: string[];
  /** The step that is shown. Those after it were undone. */
  at: number;
}

export interface Moves {
  marks: string;
  /** With `joinsLast`, one Undo takes back both. */
  make: (marks: string, joinsLast?: boolean) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

function savedGames(): SavedGame[] {
  const games = recall("games");
  const isGame = (game: Partial<SavedGame> | null): boolean =>
    Array.isArray(game?.steps) && typeof game.steps[game.at ?? -1] === "string";
  return Array.isArray(games) ? games.filter(isGame) : [];
}

function save(game: SavedGame): void {
  const others = savedGames().filter((other) => other.puzzle !== game.puzzle);
  keep("games", [game, ...others].slice(0, MOST_GAMES));
}

function fits(marks: string, { regions }: Puzzle): boolean {
  return marks.replace(/[Qx]/g, FREE) === regions.replace(/[^/]/g, FREE);
}

function after({ puzzle, steps, at }: SavedGame, marks: string): SavedGame {
  const kept = [...steps.slice(0, at + 1), marks].slice(-MOST_STEPS);
  return { puzzle, steps: kept, at: kept.length - 1 };
}

export function useMoves(puzzle: Puzzle, { fields, change }: PartProps): Moves {
  const key = [puzzle.regions, puzzle.stars, puzzle.given].join(" ");
  const saved = savedGames().find((own) => own.puzzle === key);
  const known = saved ?? { puzzle: key, steps: [""], at: 0 };
  const last = known.steps[known.at] ?? "";
  // An old entry of the history must not rewind the game. The marks of a link are one more move, so
  // the player's own game is an Undo away.
  const marks = (isFromLink || !saved ? fields.marks : undefined) ?? last;
  const game = marks === last ? known : after(known, marks);

  useEffect(() => {
    if (game !== known && fits(marks, puzzle)) save(game);
    if (marks !== (fields.marks ?? "")) change({ marks: marks || undefined }, "edit");
  });

  const show = (next: SavedGame): void => {
    save(next);
    change({ ...opening(puzzle), marks: next.steps[next.at] || undefined }, "edit");
  };
  const make = (grid: string, joinsLast = false): void => {
    const next = isBlank(grid) ? "" : grid;
    if (next !== marks) show(after(joinsLast ? { ...game, at: game.at - 1 } : game, next));
  };
  const step = (at: number): (() => void) | undefined =>
    at in game.steps ? () => show({ ...game, at }) : undefined;
  return { marks, make, undo: step(game.at - 1), redo: step(game.at + 1) };
}
