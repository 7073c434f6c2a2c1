// The fields of the part Puzzles. The examples are from queenside's own generator.

import type { Puzzle } from "../../engine/questions.ts";
import type { Fields } from "../../state/address.ts";

const puzzle = (regions: string, stars = "1"): Puzzle => ({ regions, stars, given: "" });

const FIRST = puzzle("AABCCB/AABBBB/AAABBB/ADDEBB/DDDEEE/DDDEFF");

export const EXAMPLES: Record<string, Puzzle> = {
  "Easy 6 × 6": FIRST,
  "Medium 8 × 8": puzzle("AAAABBBB/CDDBBBBB/CCEEBBBB/CCEEBFFF/CGEEFFFF/CGEEEHFF/GGGGEHFF/GGGGEEFF"),
  "Hard 9 × 9": puzzle(
    "AAAAAAABB/AAAACDDDD/AAECCDDDD/EEECCCDFF/GGEECCDFF/HHHEECDFI/HHHHCCDII/HHHDDDDII/HHHDDDIII",
  ),
  "Two stars": puzzle(
    "AAABBBBBCC/AABBBDDCCC/AABBDDDCCE/ABBDDFFFCE/ADDDFFFEEE/AAADGGGEEE/AAAHGGGEEE/AHHHGGGEEE/IIHHHJJJJE/IIIIIJJJJJ",
    "2",
  ),
};

export function puzzleOf({ regions, stars, given }: Fields): Puzzle {
  return regions === undefined ? FIRST : { regions, stars: stars ?? "1", given: given ?? "" };
}

/** The fields that open a puzzle, with whatever marks were last made on it. */
export function opening({ regions, stars, given }: Puzzle): Fields {
  const closed = { marks: undefined, hint: undefined, paint: undefined, paintStars: undefined };
  return { regions, stars, given: given || undefined, ...closed };
}

export function nounOf({ stars }: Puzzle): string {
  return stars === "1" ? "queen" : "star";
}

export function ruleOf(own: Puzzle): string {
  const each = own.stars === "1" ? "one queen" : `${own.stars} stars`;
  return `Put ${each} in each row, column and region. No two may touch, even at a corner.`;
}
