import { expect, test } from "./playground.ts";

const SHOWN = {
  queens: {
    "Two are given": "2 completions left",
    "Eight queens": "92 solutions",
    "Blocked corners": "The shades run from",
    "A big count": "19 queens",
    "The most knights": "Solution 1 of 2",
    "A mixed army": "Solution 1 of 3,063,828",
    "On a torus": "28 solutions",
  },
  captures: {
    "A crowded square": "X-rays from",
    "Rook and pawns": "can capture 3 pawns",
    "Two pins": "2 pins",
    "En passant": "The pawn on e5 can take d5 en passant.",
    "The start": "The empty square f3",
  },
  puzzles: {
    "Medium 8 × 8": "8 × 8, 1 queen each: medium",
    "Easy 6 × 6": "6 × 6, 1 queen each: easy",
    "Hard 9 × 9": "9 × 9, 1 queen each: hard",
    "Two stars": "10 × 10, 2 stars each: medium",
  },
  check: {
    "A forgotten diagonal": "all along \\ diagonals, 1 of them also along / diagonals",
    "A missing solution": "Missing solution",
    "A wrong count": "the answer counts 96 solutions",
    "All is right": "the full set of 2 solutions",
  },
};

for (const [part, examples] of Object.entries(SHOWN)) {
  test(`each example of ${part} shows what it promises`, async ({ app, page }) => {
    await app.open(part);
    await expect(page.locator(".examples button")).toHaveCount(Object.keys(examples).length);
    for (const [name, words] of Object.entries(examples)) {
      await app.button(name).click();
      await expect(page.getByRole("main")).toContainText(words);
    }
  });
}
