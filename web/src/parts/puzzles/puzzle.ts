// A puzzle as fields and in words. The examples are from queenside's own generator.

import type { Game, Puzzle, PuzzleSolutions } from "../../engine/questions.ts";
import { sidesOf } from "../../grid.ts";
import type { Fields } from "../../state/address.ts";
import { counted } from "../../words.ts";

const puzzle = (regions: string, stars = "1"): Puzzle => ({
  regions,
  stars,
  given: "",
  colors: "",
});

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

export const STAR = "Q";

export function puzzleOf({ regions, stars = "1", given = "", colors = "" }: Fields): Puzzle {
  return regions === undefined ? FIRST : { regions, stars, given, colors };
}

export function fieldsOf({ regions, stars, given, colors }: Puzzle): Fields {
  return { regions, stars, given: given || undefined, colors: colors || undefined };
}

/** What makes two puzzles the same. The colours do not. */
export function keyOf({ regions, stars, given }: Puzzle): string {
  return [regions, stars, given].join(" ");
}

export function puzzleWithKey(key: string, colors = ""): Puzzle {
  const [regions = "", stars = "1", given = ""] = key.split(" ");
  return { regions, stars, given, colors };
}

export function titleOf(own: Puzzle): string {
  const [size] = sidesOf(own.regions);
  return `${size} × ${size}, ${counted(own.stars, nounOf(own))} each`;
}

export function placedOn({ placed, wanted }: Game, own: Puzzle): string {
  return `${placed} of ${counted(wanted, nounOf(own))} placed`;
}

export function solutionsIn({ count, isComplete }: PuzzleSolutions): string {
  if (!isComplete) return `at least ${counted(count, "solution")}`;
  return { 0: "no solution", 1: "exactly one solution" }[count] ?? counted(count, "solution");
}

export function nounOf({ stars }: Puzzle): string {
  return stars === "1" ? "queen" : "star";
}

export function ruleOf(own: Puzzle): string {
  const each = own.stars === "1" ? "one queen" : `${own.stars} stars`;
  return `Put ${each} in each row, column and region. No two may touch, even at a corner.`;
}
