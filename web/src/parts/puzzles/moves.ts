// A player's marks and their history, which are saved at every move.

import { useLayoutEffect } from "preact/hooks";

import type { Puzzle } from "../../engine/questions.ts";
import { filled, sidesOf, unlessBlank } from "../../grid.ts";
import { forgetLink, isFromLink, type PartProps } from "../../state/history.ts";
import { after, current, type Steps, type Undoing, undoing } from "../../state/steps.ts";
import {
  adopt,
  BLANK,
  gameOn,
  opening,
  save,
  savedGame,
  useSavedGames,
  wasRemoved,
} from "./games.ts";
import { keyOf } from "./puzzle.ts";
import { setTime, timeOf } from "./times.ts";

export interface Moves extends Undoing {
  marks: string;
  /** Tells whether anything changed. With `joinsLast`, one Undo takes back both moves. */
  make: (move: (grid: string) => string, joinsLast?: boolean) => boolean;
  /** Starts the game and its clock anew. */
  restart: () => void;
}

export function useMoves(puzzle: Puzzle, { fields, change }: PartProps): Moves {
  const saved = savedGame(puzzle, useSavedGames());
  const last = current(saved ?? BLANK);
  // The address of an older tab, or of an earlier entry of the history, must not rewind the game.
  const trustsAddress = isFromLink || !(saved || wasRemoved(puzzle));
  const marks = (trustsAddress ? fields.marks : undefined) ?? last;

  useLayoutEffect(() => {
    if (marks !== last) {
      if (!gameOn(puzzle, marks)) return;
      adopt(puzzle, marks);
    }
    forgetLink();
    if (marks !== (fields.marks ?? ""))
      change({ marks: marks || undefined, hint: undefined }, "edit");
  });

  const latest = (): Steps => savedGame(puzzle) ?? BLANK;
  const show = (game: Steps): void => {
    save(puzzle, game);
    change(opening(puzzle), "edit");
  };
  const make: Moves["make"] = (move, joinsLast) => {
    const [game, key] = [latest(), keyOf(puzzle)];
    const next = unlessBlank(move(current(game) || filled(...sidesOf(puzzle.regions))));
    if (next === current(game)) return false;
    if (game.steps.length === 1 && !current(game) && !timeOf(key).elapsed)
      setTime(key, { isWhole: true });
    show(after(game, next, joinsLast));
    return true;
  };
  const step = (by: number): void => {
    const { steps, at } = latest();
    if (at + by in steps) show({ steps, at: at + by });
  };
  const restart = (): void => {
    setTime(keyOf(puzzle), { elapsed: 0 });
    show(BLANK);
  };
  return { marks, make, restart, ...undoing(saved ?? BLANK, step) };
}
