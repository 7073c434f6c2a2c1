import type { Page } from "@playwright/test";

import { expect, test } from "./playground.ts";

/**
 * Puts a queen in a corner and takes it away until the browser drops a write, then clicks the `last`
 * square, and gives the address at that moment.
 */
function flood(page: Page, last: number) {
  // Chromium allows 200 writes, or twice that once the page has been open for ten seconds. Firefox may
  // allow more, but is slow to start a worker for each.
  const limit = test.info().project.name === "chromium" ? 410 : 300;
  return page.evaluate(
    async ([square, mostClicks]) => {
      const squares = document.querySelectorAll<HTMLElement>(".square");
      const click = async (index: number) => {
        squares[index].click();
        await Promise.resolve();
        return location.hash;
      };
      for (let clicks = 0; clicks < mostClicks; clicks += 2) {
        if ((await click(63)) === (await click(63))) break;
      }
      return click(square);
    },
    [last, limit],
  );
}

test("Back leaves a typed or pasted text in its field @main", async ({ app, page }) => {
  await app.open("queens");
  await app.square(0, 0).click();
  await app.paste("my half-typed grid");
  await app.button("Close").click();
  await app.back();
  await expect(app.labelled("Count")).toHaveText("92 solutions");
  await app.button("Paste").click();
  await expect(page.locator("textarea")).toHaveValue("my half-typed grid");
  await app.button("Close").click();

  await app.goTo("Check");
  await app.labelled("It must hold every solution").check();
  await app.labelled("The output").fill("1 3 0 2");
  await app.button("A wrong count").click();
  await app.back();
  await expect(app.labelled("Verdict")).toContainText("Missing solution");
  await app.back();
  await expect(app.labelled("It must hold every solution")).not.toBeChecked();
  await expect(app.labelled("The output")).toHaveValue("1 3 0 2");

  await app.button("A wrong count").click();
  await app.labelled("It must hold every solution").check();
  await app.labelled("The output").fill("2 0 3 1");
  await app.back();
  await expect(app.labelled("Verdict")).toContainText("✓ Right: 1 solution for n = 4");
  await expect(app.labelled("The output")).toHaveValue("2 0 3 1");
});

test("Forward returns to a board that the history had no time to take", async ({ app, page }) => {
  await app.open("queens");
  await flood(page, 0);
  await page.goBack();
  await expect(app.square(0, 0)).not.toHaveAccessibleName(/queen/);
  await page.goForward();
  await expect(app.labelled("Count")).toHaveText("4 completions left");
  await expect(app.square(0, 0)).toHaveAccessibleName(/queen/);
});

test("each tab has its own text in Check, and a visit replaces none @main", async ({ app }) => {
  await app.open("check");
  await app.labelled("The output").fill("1 3 0 2");
  await app.goTo("Queens");
  const other = await app.newTab();
  await other.open("check");
  await other.labelled("The output").fill("2 0 3 1");
  await other.page.close();
  await app.goTo("Check");
  await expect(app.labelled("The output")).toHaveValue("1 3 0 2");

  await (await app.newTab()).open("check", { answer: "96" });
  const later = await app.newTab();
  await later.open();
  await expect(later.labelled("The output")).toHaveValue("2 0 3 1");
});

test("changes that outrun the browser's limit survive a reload, and are written later @main", async ({
  app,
  page,
}) => {
  await app.open("queens");
  // Firefox's limit is higher in some versions, so only Chromium is sure to drop a write.
  const dropped = await flood(page, 0);
  expect(test.info().project.name !== "chromium" || !dropped.includes("board=Q")).toBe(true);
  await page.reload();
  await expect(app.labelled("Count")).toHaveText("4 completions left");

  await flood(page, 12);
  await expect.poll(() => page.evaluate(() => location.hash)).toContain("board=Q......./....Q.../");
  await expect(app.labelled("Count")).toHaveText("1 completion left");
});

test("Back undoes a typed change of pieces, and passes over the half-typed", async ({
  app,
  page,
}) => {
  await app.open("queens");
  await app.button("Smaller board").click();
  await page.getByText("Other pieces and boards").click();
  const pieces = page.getByLabel("Pieces, each");
  for (const text of ["rook", "amazon"]) {
    await pieces.selectText();
    await pieces.pressSequentially(text);
  }
  for (const count of ["5,040", "40"]) {
    await app.back();
    await expect(app.labelled("Count")).toHaveText(`${count} solutions`);
  }
});

test("Back closes the replay, and never opens a closed one @main", async ({ app, page }) => {
  await app.open("queens", { board: "5" });
  await app.button("Smaller board").click();
  await app.button("Watch the search").click();
  await expect(page.locator("iframe")).toBeVisible();
  await app.back();
  await expect(page.locator("iframe")).toHaveCount(0);

  await app.button("Watch the search").click();
  await page.evaluate(() => addEventListener("popstate", () => (document.body.dataset.moved = "")));
  await app.button("Back to the board").click();
  await expect(page.locator("body")).toHaveAttribute("data-moved");
  await app.back();
  await expect(app.labelled("Count")).toHaveText("10 solutions");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a finished count is there after a change, and after a reload", async ({ app, page }) => {
  await app.open("queens", { board: "19" });
  await app.button("Count").click();
  await expect(app.labelled("Count")).toContainText("4,968,057,848 solutions, counted in");
  const counted = (await app.labelled("Count").textContent())!;
  await app.button("Eight queens").click();
  await expect(app.labelled("Count")).toHaveText("92 solutions");
  await app.back();
  await expect(app.labelled("Count")).toHaveText(counted);
  await page.reload();
  await expect(app.labelled("Count")).toHaveText(counted);
});

test("a switch that is set to 0 is off", async ({ app, page }) => {
  for (const off of ["0", "false", "No"]) {
    await app.open("queens", { board: "7", torus: off, heat: off, watch: off, solution: off });
    await expect(app.labelled("Count")).toHaveText("40 solutions");
    await expect(app.squaresWith("empty")).toHaveCount(49);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await app.open("check", { answer: "1 3 0 2", torus: off, all: off });
    await expect(app.labelled("Verdict")).toContainText("✓ Right");
  }
});
