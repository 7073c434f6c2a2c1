import { expect, PAGE, SMALL, test, TINY, TINY_SOLUTION } from "./playground.ts";

test("a game survives its tab, and a link with other marks @main", async ({ app }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.placeQueens([1, 1], [3, 4]);
  const again = await app.newTab();
  await app.page.close();

  await again.open();
  await expect(again.squaresWith("queen")).toHaveCount(2);
  await again.page.goto(`${PAGE}#puzzles?regions=${SMALL}&marks=...../...../...../...../....x`);
  await expect(again.squaresWith("queen")).toHaveCount(0);
  await expect(again.labelled("Remarks")).toContainText("yours are an Undo away");
  await again.button("Undo").click();
  await expect(again.squaresWith("queen")).toHaveCount(2);
  await again.button("Undo").click();
  await expect(again.squaresWith("queen")).toHaveCount(1);
});

test("Back does not rewind a game", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.placeQueens([1, 1]);
  await app.goTo("Queens");
  await app.goTo("Puzzles");
  await app.placeQueens([3, 4]);
  await page.goBack();
  await expect(app.labelled("Count")).toBeVisible();
  await page.goBack();
  await expect(app.labelled("Standing")).toContainText("2 of 5 queens placed");
});

test("a bookmark from earlier in a game does not rewind it", async ({ app }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.square(1, 1).click();
  await app.placeQueens([3, 4]);
  const tab = await app.newTab();
  await tab.open("puzzles", { regions: SMALL, marks: "x..../...../...../...../....." });
  await expect(tab.page).toHaveURL(/marks=.*Q/);
  await expect(tab.squaresWith("queen")).toHaveCount(1);
});

test("a game that one tab removes is not brought back by another", async ({ app }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.placeQueens([3, 4]);
  const tab = await app.newTab();
  await tab.open("puzzles", { games: "1" });
  tab.page.once("dialog", (question) => question.accept());
  await tab.button("Remove").click();
  await expect(app.squaresWith("queen")).toHaveCount(0);
  await expect(tab.page.getByText("There are none yet.")).toBeVisible();
});

test("neither hints nor a return to an earlier finish set a best time", async ({ app }) => {
  const answers = app.labelled("Answers");
  await app.open("puzzles", { regions: TINY });
  await app.button("Hint").click();
  await app.button("Do it").click();
  await app.placeQueens(...TINY_SOLUTION.slice(1));
  await expect(answers).toContainText(/It took 0:\d\d, with hints/);
  await app.button("Play again").click();
  await app.button("Undo").click();
  await expect(answers).toContainText("Solved");
  await expect(answers).not.toContainText("best");
});

test("two tabs play one game @main", async ({ app }) => {
  await app.open("puzzles", { regions: SMALL, marks: "x..../...../...../...../....." });
  const newer = await app.newTab();
  await newer.open();
  await newer.placeQueens([3, 4]);
  await app.page.bringToFront();
  await expect(app.squaresWith("queen")).toHaveCount(1);
  await app.square(5, 5).click();
  await expect(newer.squaresWith("crossed out")).toHaveCount(2);
  await expect(newer.squaresWith("queen")).toHaveCount(1);
});

test("a tab that slept through another's moves still keeps them", async ({ app, page }) => {
  await page.addInitScript(() =>
    addEventListener("storage", (it) => it.stopImmediatePropagation()),
  );
  await app.open("puzzles", { regions: SMALL });
  await app.square(1, 1).click();
  const newer = await app.newTab();
  await newer.open();
  await newer.placeQueens([3, 4]);
  await page.waitForFunction(() => localStorage["queenside:games"].includes("Q"));
  await expect(app.squaresWith("queen")).toHaveCount(0);
  await app.square(5, 5).click();
  await expect(app.squaresWith("queen")).toHaveCount(1);
  await expect(app.squaresWith("crossed out")).toHaveCount(2);
});

test("the clock runs from the first mark, pauses, and keeps the best time", async ({
  app,
  page,
}) => {
  const [time, answers] = [app.labelled("Time"), app.labelled("Answers")];
  await page.clock.install({ time: 0 });
  await app.open("puzzles", { regions: TINY });
  await page.clock.pauseAt(60_000);
  await expect(time).toHaveText("0:00");
  await app.placeQueens(TINY_SOLUTION[0]);
  await page.clock.runFor(5000);
  await expect(time).toHaveText("0:05");

  await app.button("Pause").click();
  await expect(page.locator(".stage use")).toHaveCount(0);
  await page.reload();
  await expect(app.button("Undo")).toBeDisabled();
  await page.clock.runFor(9000);
  await app.button("Resume").click();
  const hide = (value: boolean) =>
    page.evaluate((isHidden) => {
      Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await page.clock.runFor(9000);
  await hide(false);
  await page.reload();
  await expect(time).toHaveText("0:05");
  await page.clock.runFor(2000);
  await app.placeQueens(...TINY_SOLUTION.slice(1));
  await expect(answers).toContainText("It took 0:07, your best on this puzzle.");

  for (const [seconds, words] of [
    [9, "It took 0:09. Your best is 0:07."],
    [3, "It took 0:03, your best"],
  ] as const) {
    await app.button("Play again").click();
    await app.placeQueens(TINY_SOLUTION[0]);
    await page.clock.runFor(1000 * seconds);
    await app.placeQueens(...TINY_SOLUTION.slice(1));
    await expect(answers).toContainText(words);
  }
});

test("the games are listed, with their state and best times @main", async ({ app, page }) => {
  await app.open("puzzles", { regions: TINY });
  await app.placeQueens(...TINY_SOLUTION);
  // Nobody timed the marks that a link brings.
  await app.open("puzzles", { regions: "AABB/AABB/CCDD/CCDD", marks: ".Q../...Q/Q.../...." });
  await app.placeQueens([4, 3]);
  await app.open("puzzles", { regions: SMALL });
  await app.placeQueens([1, 1]);
  await app.button("My games").click();
  const games = app.labelled("Games").getByRole("listitem");
  await expect(games).toHaveText([
    /5 × 5.*1 of 5 queens placed.*No best time/,
    /✓ Solved.*No best time/,
    /✓ Solved in 0:\d\d.*Best time 0:\d\d/,
  ]);

  page.once("dialog", (question) => question.accept());
  await games.first().getByRole("button", { name: "Remove" }).click();
  await app.button("Back to the game").click();
  await expect(app.labelled("Standing")).toHaveText("0 of 5 queens placed");
  await expect(page).not.toHaveURL(/marks/);
  await app.button("My games").click();
  await expect(games).toHaveCount(2);
  await games.last().getByRole("button").first().click();
  await expect(app.labelled("Answers")).toContainText("your best on this puzzle");
});

test("the games and places that the release stored open whole @main", async ({ app, page }) => {
  const [given, steps] = [
    ".Q../..../..../....",
    ["", "..../...Q/..../....", "..../...Q/x.../...."],
  ];
  const stored = {
    games: [
      { puzzle: `${TINY} 1 ${given}`, steps, at: 1 },
      { puzzle: `${SMALL} 1 `, steps: ["", "Q..../...../...../...../....."], at: 1 },
    ],
    last: "puzzles",
    puzzles: {
      part: "puzzles",
      fields: { regions: TINY, stars: "1", given, marks: steps[1], text: "ABAA" },
    },
    check: { part: "check", fields: { answer: "1 3 0 2", all: "1" } },
  };
  await app.open("queens");
  await page.evaluate((all) => {
    for (const [key, value] of Object.entries(all))
      localStorage[`queenside:${key}`] = JSON.stringify(value);
  }, stored);
  const tab = await app.newTab();
  await tab.open();
  await expect(tab.labelled("Standing")).toHaveText("2 of 4 queens placed");
  await tab.button("Redo").click();
  await expect(tab.square(3, 1)).toHaveAccessibleName(/crossed out/);
  await tab.button("Paste").click();
  await expect(tab.page.locator("textarea")).toHaveValue("ABAA");
  await tab.button("Close").click();
  await tab.button("My games").click();
  await expect(tab.labelled("Games").getByRole("listitem")).toHaveText([/2 of 4/, /1 of 5/]);
  await tab.goTo("Check");
  await expect(tab.labelled("Verdict")).toContainText("Missing solution");
});

test("a full storage costs other games their Undo, and this one nothing", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.placeQueens([1, 1], [2, 5], [3, 3], [4, 1], [5, 4]);
  await app.open("puzzles", { regions: TINY });
  await page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++) {
      try {
        localStorage[`filler ${index}`] = "x".repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await app.placeQueens([1, 2]);
  const tab = await app.newTab();
  await tab.open("puzzles", { games: "1" });
  await expect(tab.labelled("Games").getByRole("listitem")).toHaveText([/1 of 4/, /5 of 5/]);
});
