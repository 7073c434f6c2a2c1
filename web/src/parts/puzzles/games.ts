// The saved games, which all tabs share. Each change starts from what is stored at that moment.

import { askNow } from "../../engine/library.ts";
import type { Game, Puzzle } from "../../engine/questions.ts";
import { Refusal } from "../../engine/reply.ts";
import type { Fields } from "../../state/address.ts";
import { after, areSteps, current, type Steps } from "../../state/steps.ts";
import { ofBrowser, useStored } from "../../state/storage.ts";
import { NO_DRAFT } from "./draft.ts";
import { fieldsOf, keyOf } from "./puzzle.ts";
import { forgetTime, setTime } from "./times.ts";

export const MOST_GAMES = 30;

/** Its steps are the marks after each move, and no marks are an empty text. */
export interface SavedGame extends Steps {
  /** The puzzle's key. */
  puzzle: string;
  colors?: string;
}

export const BLANK: Steps = { steps: [""], at: 0 };

/** Whether the browser refused the last save. */
export let isUnsaved = false;

export function isStarted(game: Steps): boolean {
  return game.steps.length > 1 || current(game) !== "";
}

function isGame(stored: unknown): stored is SavedGame {
  return typeof Object(stored).puzzle === "string" && areSteps(stored);
}

function asGames(stored: unknown): SavedGame[] {
  return Array.isArray(stored) ? stored.filter(isGame) : [];
}

const savedGames = (): SavedGame[] => asGames(ofBrowser.recall("games"));

/** The last played comes first. */
export function useSavedGames(): SavedGame[] {
  return asGames(useStored("games"));
}

export function savedGame(puzzle: Puzzle, games = savedGames()): SavedGame | undefined {
  return games.find((game) => game.puzzle === keyOf(puzzle));
}

/** A game that was never saved is blank. */
export function stepsOf(puzzle: Puzzle): Steps {
  return savedGame(puzzle) ?? BLANK;
}

const withoutUndo = (game: SavedGame): SavedGame => ({ ...game, steps: [current(game)], at: 0 });

export function save(puzzle: Puzzle, { steps, at }: Steps): void {
  const games = savedGames();
  const colors = puzzle.colors || savedGame(puzzle, games)?.colors;
  const game = { puzzle: keyOf(puzzle), steps, at, colors };
  const others = games.filter((other) => other.puzzle !== game.puzzle);
  others.splice(MOST_GAMES - 1).forEach((oldest) => forgetTime(oldest.puzzle));
  // When the storage is full, the moves to undo in other games are the least loss.
  isUnsaved =
    !ofBrowser.keep("games", [game, ...others]) &&
    !ofBrowser.keep("games", [game, ...others.map(withoutUndo)]);
}

export function remove(puzzle: Puzzle): void {
  ofBrowser.keep(
    "games",
    savedGames().filter((game) => game.puzzle !== keyOf(puzzle)),
  );
  forgetTime(keyOf(puzzle));
}

/** Saves a game from elsewhere. Its marks are one more move, so the player's own are an Undo away. */
export function adopt(puzzle: Puzzle, marks: string | undefined): void {
  const own = stepsOf(puzzle);
  const isNew = marks !== undefined && marks !== current(own);
  if (isNew) setTime(keyOf(puzzle), { isWhole: false, finishedIn: undefined });
  save(puzzle, isNew ? after(own, marks) : own);
}

/** The fields that open a puzzle, with whatever marks were last made on it. */
export function opening(puzzle: Puzzle, game = stepsOf(puzzle)): Fields {
  const marks = current(game) || undefined;
  return { ...fieldsOf(puzzle), marks, hint: undefined, games: undefined, ...NO_DRAFT };
}

/** The board with these marks, unless the library refuses them or the puzzle. */
export function gameOn(puzzle: Puzzle, marks: string): Game | undefined {
  const game = askNow("game", { puzzle, marks, hasAutoCrosses: false });
  return game instanceof Refusal ? undefined : game;
}
