// A player's marks and their history, which are saved at every move.

import { useLayoutEffect } from "preact/hooks";

import type { Puzzle } from "../../engine/questions.ts";
import { filled, sidesOf, unlessBlank } from "../../grid.ts";
import { forgetSource, type PartProps, remark, source } from "../../state/history.ts";
import { after, current, type Steps, type Undoing, undoing } from "../../state/steps.ts";
import {
  adopt,
  BLANK,
  gameOn,
  isStarted,
  opening,
  save,
  savedGame,
  stepsOf,
  useSavedGames,
} from "./games.ts";
import { keyOf } from "./puzzle.ts";
import { setTime } from "./times.ts";

export interface Moves extends Undoing {
  marks: string;
  isStarted: boolean;
  /** Tells whether anything changed. With `joinsLast`, one Undo takes back both moves. */
  make: (move: (grid: string) => string, joinsLast?: boolean) => boolean;
  /** Clears the board, and starts the clock anew. */
  restart: () => void;
}

/**
 * The marks of the address, if they are news. The saved game wins over the address of an older tab or
 * an earlier entry of the history, and over a link to one of its own earlier steps, such as a bookmark.
 */
function newMarks(marks: string | undefined, saved: Steps | undefined): string | undefined {
  if (!marks || !source) return undefined;
  const isNews =
    !saved || (source === "link" && !saved.steps.slice(0, saved.at + 1).includes(marks));
  return isNews ? marks : undefined;
}

export function useMoves(puzzle: Puzzle, { fields, change }: PartProps): Moves {
  const key = keyOf(puzzle);
  const saved = savedGame(puzzle, useSavedGames());
  const brought = newMarks(fields.marks, saved);
  const marks = brought ?? current(saved ?? BLANK);

  // Brings the saved game and the address into line, whichever of them has changed.
  useLayoutEffect(() => {
    if (brought && !gameOn(puzzle, brought)) return;
    forgetSource();
    if (brought) {
      adopt(puzzle, brought);
      if (saved && current(saved))
        remark(["these marks are the link's, and yours are an Undo away"]);
    } else if (marks !== (fields.marks ?? "")) {
      change({ marks: marks || undefined, hint: undefined }, "edit");
    }
  });

  const show = (game: Steps): void => {
    save(puzzle, game);
    change(opening(puzzle, game), "edit");
  };
  const make: Moves["make"] = (move, joinsLast) => {
    const game = stepsOf(puzzle);
    const next = unlessBlank(move(current(game) || filled(...sidesOf(puzzle.regions))));
    if (next === current(game)) return false;
    if (!isStarted(game)) setTime(key, { elapsed: 0, isWhole: true });
    show(after(game, next, joinsLast));
    return true;
  };
  const step = (by: number): void => {
    const { steps, at } = stepsOf(puzzle);
    const next = steps[at + by];
    if (next === undefined) return;
    // To step back to an earlier finish is not to finish again.
    if (gameOn(puzzle, next)?.isSolved) setTime(key, { isWhole: false });
    show({ steps, at: at + by });
  };
  const restart = (): void => {
    setTime(key, { elapsed: 0, isWhole: true, hasHints: false });
    show(after(stepsOf(puzzle), ""));
  };
  const game = saved ?? BLANK;
  return { marks, isStarted: isStarted(game), make, restart, ...undoing(game, step) };
}
