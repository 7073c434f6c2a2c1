// The puzzle that is being painted, and its history in this tab.

import type { Puzzle } from "../../engine/questions.ts";
import type { Fields } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { after, areSteps, current, type Steps, type Undoing, undoing } from "../../state/steps.ts";
import { ofTab } from "../../state/storage.ts";
import { keyOf, puzzleOf, puzzleWithKey } from "./puzzle.ts";

export interface Strokes extends Undoing {
  /** Tells whether anything changed. With `joinsLast`, one Undo takes back both strokes. */
  make: (changed: Partial<Puzzle>, joinsLast?: boolean) => boolean;
}

/** It has the colours of the puzzle that it started from. */
export function draftOf(fields: Fields): Puzzle {
  const { paint: regions = "", paintStars: stars = "1", paintGiven: given = "" } = fields;
  return { ...puzzleOf(fields), regions, stars, given };
}

export function fieldsOfDraft({ regions, stars, given }: Puzzle): Fields {
  return { paint: regions, paintStars: stars, paintGiven: given || undefined };
}

export function startPainting(puzzle: Puzzle): Fields {
  ofTab.keep("drafts", null);
  return fieldsOfDraft(puzzle);
}

/** The stored steps, at the draft in the address, which Back or a link may have changed. */
function stepsTo(key: string): Steps {
  const stored = ofTab.recall("drafts");
  if (!areSteps(stored)) return { steps: [key], at: 0 };
  const at = current(stored) === key ? stored.at : stored.steps.lastIndexOf(key);
  return at < 0 ? after(stored, key) : { ...stored, at };
}

export function strokesOn(draft: Puzzle, change: PartProps["change"]): Strokes {
  const own = stepsTo(keyOf(draft));
  const show = (next: Steps, joinsLast = false): void => {
    ofTab.keep("drafts", next);
    change(fieldsOfDraft(puzzleWithKey(current(next))), joinsLast ? "edit" : "step");
  };
  const make: Strokes["make"] = (changed, joinsLast) => {
    const next = keyOf({ ...draft, ...changed });
    if (next !== current(own)) show(after(own, next, joinsLast), joinsLast);
    return next !== current(own);
  };
  return { make, ...undoing(own, (by) => show({ ...own, at: own.at + by })) };
}
