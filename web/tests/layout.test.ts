import { readFileSync } from "node:fs";

import { expect, PAGE, PHONE, type Playground, test, TINY, TINY_SOLUTION } from "./playground.ts";

/** Where each control is on the page. Those within the answer come and go with it. */
function controls({ page }: Playground) {
  return page
    .locator(":is(.top, .title, .tools, .panel) :is(button, .choice, select)")
    .evaluateAll((all) =>
      all
        .filter((control) => control.checkVisibility() && !control.closest("details"))
        .map((control) => control.getBoundingClientRect())
        .map(({ x, y, width }) => [x, y + scrollY, width].map(Math.round).join()),
    );
}

for (const [name, screen] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(screen);

    test("no note moves a control", async ({ app, page }) => {
      const answers = app.labelled("Answers");
      const expectStill = async (...steps: [action: () => Promise<unknown>, words: string][]) => {
        const before = await controls(app);
        expect(before.length).toBeGreaterThan(8);
        for (const [action, words] of steps) {
          await action();
          await expect(answers).toContainText(words);
          expect(await controls(app), words).toEqual(before);
        }
      };
      const press = (button: string) => () => app.button(button).click();

      await app.open("queens");
      await expectStill(
        [press("Heat map"), "Each square shows"],
        [press("Solve"), "Solution 1 of 92"],
        [() => app.square(0, 1).click(), "8 completions left"],
        [() => app.square(0, 5).click(), "attack each other"],
        [press("The most knights"), "32 knights"],
      );
      await app.open("captures");
      await expectStill(
        [press("A crowded square"), "X-rays"],
        [() => app.labelled("The rook").check(), "white rooks"],
        [press("En passant"), "e5d6"],
      );
      await app.open("puzzles", { regions: TINY });
      await expectStill(
        [() => app.placeQueens([1, 1], [1, 3]), "Row 1 has too many"],
        [press("Hint"), "mistake"],
        [press("Clear"), "0 of 4"],
        [() => app.placeQueens(...TINY_SOLUTION), "Solved"],
        [press("Two stars"), "0 of 20"],
      );

      await app.open("check");
      const tick = app.labelled("It must hold every solution");
      const before = await tick.boundingBox();
      await app.labelled("The output").pressSequentially("92");
      await expect(app.fault).toBeVisible();
      expect(await tick.boundingBox()).toEqual(before);

      await app.open("queens", { board: "6", watch: "1" });
      const replay = page.frameLocator("iframe");
      // This method has the longest sentences.
      await replay.getByLabel("min-conflicts").dispatchEvent("click");
      await expect(replay.getByLabel("min-conflicts")).toBeChecked();
      const heights = await replay.getByLabel("Step forward").evaluate((forward: HTMLElement) =>
        Array.from({ length: 100 }, () => {
          forward.click();
          return forward.getBoundingClientRect().y;
        }),
      );
      expect(new Set(heights).size).toBe(1);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board and its answer come into view together", async ({ app, page }) => {
    const expectInView = async (words: string, answer = app.labelled("Answers")) => {
      await expect(answer.getByText(words).first()).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".field").first()).toBeInViewport({ ratio: 0.99 });
    };
    const fromBelow = async (button: string) => {
      await page.evaluate(() => scrollTo(0, 9999));
      await app.button(button).tap();
    };
    await app.open("queens");
    await app.square(0, 0).tap();
    await expectInView("completions left");
    await fromBelow("On a torus");
    await expectInView("28");
    await page.getByLabel("Torus").tap();
    await expectInView("40");
    await app.open("captures");
    await fromBelow("En passant");
    await expectInView("e5d6");

    await app.open("puzzles");
    await fromBelow("Generate");
    await expectInView("0 of 8 queens placed");
    await fromBelow("Paste");
    await app.paste(TINY);
    await expectInView("exactly one solution");
    await app.button("Hint").tap();
    await expectInView("Region B");

    await app.open("check");
    await app.labelled("The output").fill("0 1 2 3");
    await expectInView("✗ Wrong", app.labelled("Verdict"));
    await fromBelow("A missing solution");
    await expectInView("1 of 4 is missing", app.labelled("Verdict"));
  });

  test("Captures has Paste in view from the start", async ({ app }) => {
    await app.open("captures");
    await expect(app.button("Paste")).toBeInViewport();
  });
});

test("no style needs `:has()`, which Firefox 115 lacks", async ({ app, page }) => {
  await app.open("queens", { board: "4", watch: "1" });
  expect((await page.locator("iframe").getAttribute("srcdoc"))!.includes(":has(")).toBe(false);
  expect(readFileSync(new URL(PAGE), "utf8").includes(":has(")).toBe(false);
});

test("the browser's own Print has the board and its answer, and no control", async ({
  app,
  page,
}) => {
  await app.open("captures");
  await page.emulateMedia({ media: "print" });
  await expect(app.labelled("Answer")).toBeVisible();
  await expect(page.locator("button:visible, nav:visible, .choice:visible")).toHaveCount(0);
});

test("the licence notices open below the page, and fit a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  const notices = page.locator(".notices pre");
  await expect(notices).toBeHidden();
  await page.getByText("Licences", { exact: true }).click();
  await expect(notices).toBeVisible();
  await expect(notices).toContainText(/queenside \d.*preact \d/s);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
