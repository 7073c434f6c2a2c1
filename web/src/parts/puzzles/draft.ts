// The puzzle that is being painted, and its history in this tab.

import type { Puzzle } from "../../engine/questions.ts";
import type { Fields } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { after, areSteps, current, type Steps, type Undoing, undoing } from "../../state/steps.ts";
import { ofTab } from "../../state/storage.ts";
import { keyOf, puzzleWithKey } from "./puzzle.ts";

export interface Strokes extends Undoing {
  /** Tells whether anything changed. With `joinsLast`, one Undo takes back both strokes. */
  make: (changed: Partial<Puzzle>, joinsLast?: boolean) => boolean;
  /** Gives the fields of a pasted draft, from which Undo leads back to this one. */
  replace: (pasted: Puzzle) => Fields;
}

export const NO_DRAFT: Fields = {
  paint: undefined,
  paintStars: undefined,
  paintGiven: undefined,
  paintColors: undefined,
};

export function draftOf(fields: Fields): Puzzle {
  const { paint = "", paintStars = "1", paintGiven = "", paintColors = "" } = fields;
  return { regions: paint, stars: paintStars, given: paintGiven, colors: paintColors };
}

export function fieldsOfDraft({ regions, stars, given, colors }: Puzzle): Fields {
  return {
    paint: regions,
    paintStars: stars,
    paintGiven: given || undefined,
    paintColors: colors || undefined,
  };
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
  const strokes = stepsTo(keyOf(draft));
  const show = (next: Steps, joinsLast = false): void => {
    ofTab.keep("drafts", next);
    change(fieldsOfDraft(puzzleWithKey(current(next), draft.colors)), joinsLast ? "edit" : "step");
  };
  const make: Strokes["make"] = (changed, joinsLast) => {
    const next = keyOf({ ...draft, ...changed });
    if (next !== current(strokes)) show(after(strokes, next, joinsLast), joinsLast);
    return next !== current(strokes);
  };
  const replace = (pasted: Puzzle): Fields => {
    ofTab.keep("drafts", strokes);
    return fieldsOfDraft(pasted);
  };
  return { make, replace, ...undoing(strokes, (by) => show({ ...strokes, at: strokes.at + by })) };
}
