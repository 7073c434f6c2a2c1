import { expect, PHONE, queenside, test, TINY } from "./playground.ts";

test("a puzzle is painted and played @main", async ({ app }) => {
  await app.open("puzzles");
  await app.button("Paint").click();
  await app.labelled("Size").selectOption("4");
  await app.button("Clear").click();
  await expect(app.labelled("Standing")).toContainText("needs 4 regions, and this one has 1");
  await expect(app.button("Play it")).toBeDisabled();
  for (const [index, letter] of "ABAAAAAACCDDCCDD".split("").entries()) {
    if (letter === "A") continue;
    await app.labelled(`Region ${letter}`).check();
    await app.square((index >> 2) + 1, (index % 4) + 1).click();
  }
  await expect(app.labelled("Standing")).toHaveText("✓ It has exactly one solution, and is easy.");
  await app.button("Play it").click();
  await expect(app.labelled("Standing")).toHaveText("0 of 4 queens placed");
  await expect(app.square(1, 2)).toHaveAccessibleName(/region B/);
});

test("the editor counts the solutions, shows where they differ, and mends", async ({ app }) => {
  const paint = "ABBEEFF/AABBEFF/AABGEFF/CCBGEFF/CDDGEFF/CDDGEEE/CCDGGGE";
  await app.open("puzzles", { paint });
  const [{ before }] = queenside("mend", paint, "--format", "json")
    .split("\n")
    .map((it) => JSON.parse(it));
  await expect(app.labelled("Standing")).toHaveText(`It has ${before.count} solutions.`);
  await expect(app.squaresWith("solutions differ")).toHaveCount(before.differing.length);

  const [, summary, ...offers] = queenside("mend", paint, "--format", "text", "--all").split("\n");
  await expect(app.labelled("Mends").getByRole("status")).toHaveText(summary);
  await expect(app.labelled("Mends").locator("button span")).toHaveText(offers.slice(0, 6));
  await app.button(offers[0]).click();
  await expect(app.labelled("Standing")).toContainText("✓ It has exactly one solution");
  await app.button("Undo").click();
  await expect(app.labelled("Standing")).toHaveText(`It has ${before.count} solutions.`);
});

test("a region in pieces is named, even before the draft is a puzzle", async ({ app }) => {
  for (const paint of ["BAAB/AAAA/AAAA/AAAA", "ABAA/AAAA/CCDD/CCDB"]) {
    await app.open("puzzles", { paint });
    await expect(app.labelled("Standing")).toContainText("Region B is in pieces.");
  }
});

test("Undo takes back a stroke, Clear and a smaller size, even after a reload", async ({
  app,
  page,
}) => {
  await app.open("puzzles");
  await app.button("Paint").click();
  const before = await app.colours();
  await app.dragMouse(6, 1, 3, 6);
  await app.labelled("Size").selectOption("4");
  await app.button("Clear").click();
  await page.reload();
  for (let step = 0; step < 3; step++) await app.button("Undo").click();
  await expect(app.button("Undo")).toBeDisabled();
  expect(await app.colours()).toEqual(before);
});

test("Cancel asks before it drops a drawing @main", async ({ app, page }) => {
  const title = page.getByRole("heading", { level: 1 });
  await app.open("puzzles", { regions: TINY });
  await app.button("Paint").click();
  await app.square(4, 4).click();
  page.once("dialog", (question) => question.dismiss());
  await app.button("Cancel").click();
  await expect(title).toHaveText("Paint a puzzle");
  page.once("dialog", (question) => question.accept());
  await app.button("Cancel").click();
  await expect(title).toContainText("4 × 4");
});

test("given queens and blocked squares go through the editor, which can change them", async ({
  app,
}) => {
  await app.open("puzzles", { regions: TINY, given: ".Q../..../..../x..." });
  await app.button("Paint").click();
  await app.labelled("Given queen").check();
  await app.square(2, 4).click();
  await app.button("Play it").click();
  await expect(app.squaresWith("queen, given")).toHaveCount(2);
  await expect(app.square(4, 1)).toHaveAccessibleName(/blocked/);
});

test.describe("a finger", () => {
  test.use(PHONE);

  test("paints by dragging", async ({ app }) => {
    await app.open("puzzles", { paint: "AAAA/AAAA/AAAA/AAAA" });
    await app.labelled("Region B").tap();
    await app.dragFinger([1, 2], [2, 2], [3, 2]);
    await expect(app.squaresWith("region B")).toHaveCount(3);
  });
});
