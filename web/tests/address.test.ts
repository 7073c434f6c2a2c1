import { expect, Playground, test } from "./playground.ts";

test("a link, reload and Back keep the state @main", async ({ app, page, browser }) => {
  await app.open();
  await app.square(0, 0).click();
  await app.square(1, 4).click();
  await expect(app.labelled("Count")).toHaveText("1 completion left");

  const elsewhere = await browser.newContext();
  const friend = new Playground(await elsewhere.newPage());
  await friend.page.goto(await page.evaluate(() => location.href));
  await expect(friend.labelled("Count")).toHaveText("1 completion left");
  await elsewhere.close();

  await app.goTo("Check");
  await app.labelled("The output").fill("1 3 0 2");
  await expect(app.labelled("Verdict")).toContainText("Right");
  await page.reload();
  await expect(app.labelled("The output")).toHaveValue("1 3 0 2");
  await page.evaluate(() => history.back());
  await expect(app.squaresWith("queen")).toHaveCount(2);
  await page.evaluate(() => history.back());
  await expect(app.labelled("Count")).toHaveText("4 completions left");
  await app.goTo("Check");
  await expect(app.labelled("The output")).toHaveValue("1 3 0 2");
});

test("a text too long for a link survives a reload, and the page says so", async ({
  app,
  page,
}) => {
  await app.open("check");
  const text = `${"1 3 0 2".padEnd(100)}\n`.repeat(600);
  await app.labelled("The output").fill(text);
  await expect(page.getByText("too long to go into a link")).toBeVisible();
  await expect(page).toHaveURL(/#check\?cut=1$/);
  await page.reload();
  await expect(app.labelled("The output")).toHaveValue(text);
});

test("text from a link or a paste stays text", async ({ app, page }) => {
  const markup = "<b>bold</b>";
  const regions = [
    [markup, "&lt;", markup, markup],
    [markup, markup, markup, markup],
    ["C", "C", "D", "D"],
    ["C", "C", "D", "D"],
  ];
  await app.open("check", { answer: "0 1 2 3", problem: JSON.stringify({ regions }) });
  await expect(page.locator(".gallery svg text").first()).toHaveText(markup);
  await expect(page.locator("b")).toHaveCount(0);

  for (const [part, fields] of [
    ["queens", { pieces: markup, text: markup, format: markup }],
    ["queens", { board: markup }],
    ["captures", { fen: markup }],
    ["captures", { show: markup }],
    ["puzzles", { regions: "ABBB/CBBB/CCDD/CCDD", stars: markup }],
    ["puzzles", { marks: markup }],
    ["puzzles", { paint: markup }],
  ] as const) {
    await app.open(part, fields);
    await expect(app.fault).toHaveCount(1);
    await expect(page.locator("b")).toHaveCount(0);
  }
});

test("a link that is damaged or past a limit is refused by name", async ({ app }) => {
  for (const [board, cause] of [
    ["1000000", "from 1 to 32"],
    ["0", "from 1 to 32"],
    ["Q.../..../..", "Row 3"],
  ]) {
    await app.open("queens", { board });
    await expect(app.fault).toContainText(cause);
  }
  await app.button("Start afresh").click();
  await expect(app.labelled("Count")).toHaveText("92 solutions");
});

test("the page works where storage is forbidden", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("forbidden");
      },
    });
  });
  await app.open("puzzles");
  await app.placeQueens([1, 1]);
  await expect(app.fault).toContainText("does not let the page save");
  await expect(app.squaresWith("queen")).toHaveCount(1);
  await app.button("Undo").click();
  await expect(app.squaresWith("queen")).toHaveCount(0);
});
