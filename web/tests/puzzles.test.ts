import {
  expect,
  PHONE,
  queenside,
  SMALL,
  test,
  TINY,
  TINY_SOLUTION,
  UNSTATED_STARS,
} from "./playground.ts";

test("a tap goes cross, queen, empty, and each can be undone @main", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL });
  for (const name of ["crossed out, region A", "queen, region A", "region A"]) {
    await app.square(1, 1).click();
    await expect(app.square(1, 1)).toHaveAccessibleName(`row 1, column 1: ${name}`);
  }
  await app.button("Undo").click();
  await expect(app.labelled("Standing")).toHaveText("1 of 5 queens placed");
  await page.keyboard.press("Control+z");
  await expect(app.squaresWith("crossed out")).toHaveCount(1);
  await app.button("Redo").click();
  await expect(app.squaresWith("queen")).toHaveCount(1);
  await app.square(3, 3).click({ button: "right" });
  await app.square(3, 4).press("Enter");
  await expect(app.squaresWith("crossed out")).toHaveCount(2);
});

test("a conflict names its row, column, region or squares", async ({ app }) => {
  for (const [marks, stars, words] of [
    ["...../...../Q...Q/...../.....", "1", "Row 3 has too many queens."],
    ["...../...../...../QQ.../.....", "1", "Row 4 has too many queens."],
    [".Q.../...../...../.Q.../.....", "1", "Column 2 has too many queens."],
    ["...../...../Q..../...../.Q...", "1", "Region C has too many queens."],
    ["...../.Q.../..Q../...../.....", "1", "on row 2, column 2 and row 3, column 3 touch."],
    ["...../...../Q.Q.Q/...../.....", "2", "Row 3 has too many stars."],
  ]) {
    await app.open("puzzles", { regions: SMALL, marks, stars });
    await expect(app.labelled("Standing")).toContainText(words);
  }
});

test("a drag crosses out, is one move, and from a cross erases @main", async ({ app }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.placeQueens([1, 3]);
  await app.dragMouse(1, 1, 2, 5);
  await expect(app.squaresWith("crossed out")).toHaveCount(4);
  await app.dragMouse(1, 5, 4, 5);
  await expect(app.squaresWith("crossed out")).toHaveCount(2);
  for (const crosses of [4, 0]) {
    await app.button("Undo").click();
    await expect(app.squaresWith("crossed out")).toHaveCount(crosses);
  }
  await expect(app.squaresWith("queen")).toHaveCount(1);
});

test("a drag leaves alone the squares that it went around", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL });
  const [first, last] = [await app.middleOf(1, 5), await app.middleOf(5, 5)];
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of [first, last]) await page.mouse.move(x + 200, y);
  await page.mouse.move(last.x, last.y);
  // Up the diagonal, a little off its line.
  const corner = await app.middleOf(2, 2);
  await page.mouse.move(corner.x + 4, corner.y, { steps: 40 });
  await page.mouse.up();
  const names = await app
    .squaresWith("crossed")
    .evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect(names.map((name) => name!.replace(/\D/g, ""))).toEqual(["15", "22", "33", "44", "55"]);
});

test.describe("a finger", () => {
  test.use(PHONE);

  test("taps, and drags crosses without moving the page", async ({ app, page }) => {
    await app.open("puzzles", { regions: SMALL });
    await page.evaluate(() => {
      addEventListener("pointercancel", () => (document.title = "the browser took the touch"));
    });
    await app.dragFinger([5, 1], [5, 3], [5, 5]);
    await app.dragFinger([4, 1], [3, 1], [1, 1]);
    await expect(app.squaresWith("crossed out")).toHaveCount(9);
    await expect(page).toHaveTitle(/Puzzles/);
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-x", "none");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.square(5, 5).tap();
    await expect(app.square(5, 5)).toHaveAccessibleName(/queen/);
  });

  test("may tap beside another, but a pinch crosses nothing", async ({ app, page }) => {
    await app.open("puzzles", { regions: SMALL });
    const session = await page.context().newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove" | "touchEnd", ...lines: number[]) => {
      const points = await Promise.all(lines.map((line) => app.middleOf(line, line)));
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 2, 4);
    await touch("touchMove", 1, 5);
    await touch("touchEnd");
    await touch("touchStart", 3, 5);
    await touch("touchEnd");
    await expect(app.square(3, 3)).toHaveAccessibleName(/crossed out/);
    await expect(app.squaresWith("crossed out")).toHaveCount(2);
  });
});

test("automatic crosses follow the queens, and have a switch that stays", async ({ app, page }) => {
  await app.open("puzzles", { regions: TINY });
  await app.placeQueens([4, 4]);
  await expect(app.squaresWith("crossed out")).toHaveCount(0);
  await app.labelled("Automatic crosses").check();
  await expect(app.squaresWith("crossed out")).toHaveCount(7);
  await page.reload();
  await app.button("Hint").click();
  await expect(app.labelled("Hint")).toContainText("The queen on row 4, column 4 is a mistake");
  await app.button("Do it").click();
  await expect(app.squaresWith("crossed out")).toHaveCount(0);

  await app.placeQueens([1, 2]);
  await app.button("Hint").click();
  await expect(app.labelled("Hint")).toContainText("so a queen goes on");
  await app.square(1, 1).click();
  await expect(app.square(1, 1)).toHaveAccessibleName(/queen/);
});

test("with two stars, a line is crossed out only when it is full", async ({ app }) => {
  await app.open("puzzles", { regions: UNSTATED_STARS, stars: "2" });
  await app.labelled("Automatic crosses").check();
  await app.placeQueens([1, 1]);
  await expect(app.squaresWith("crossed out")).toHaveCount(3);
  await app.placeQueens([1, 10]);
  await expect(app.squaresWith("crossed out")).toHaveCount(12);
});

test("a finish is plain to see, keeps its board, and leads on", async ({ app, page }) => {
  await app.open("puzzles", { regions: TINY });
  await app.placeQueens(...TINY_SOLUTION);
  await expect(app.labelled("Standing")).toHaveText("✓ Solved!");
  await app.square(1, 2).click();
  await expect(app.squaresWith("queen")).toHaveCount(4);
  await page.evaluate(() => (Math.random = () => 1 / 2 ** 32));
  await app.button("Next puzzle").click();
  await expect(app.labelled("Standing")).toHaveText("0 of 4 queens placed");
});

test("hints show their reasons, and solve a generated puzzle @main", async ({ app, page }) => {
  await page.addInitScript(() => (Math.random = () => 7 / 2 ** 32));
  await app.open("puzzles");
  await app.labelled("Size").selectOption("5");
  await app.labelled("Grade").selectOption("easy");
  await app.button("Generate").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("5 × 5, 1 queen each: easy");
  const regions = queenside("generate", "5", "--grade", "easy", "--seed", "7");
  const steps = queenside("hint", regions, "--all", "--format", "json").split("\n");
  for (const { message, because } of steps.map((step) => JSON.parse(step))) {
    await app.button("Hint").click();
    await expect(app.labelled("Hint")).toHaveText(message);
    await expect(app.squaresWith("the reason")).toHaveCount(because.length);
    await app.button("Do it").click();
  }
  await expect(app.labelled("Standing")).toHaveText("✓ Solved!");
});

test("a hint names a mistake first, and a full wrong board is not solved", async ({ app }) => {
  await app.open("puzzles", { regions: SMALL, marks: "Q..../.Q.../..Q../...Q./....Q" });
  await expect(app.labelled("Standing")).toContainText("5 of 5 queens placed");
  await app.button("Hint").click();
  await expect(app.labelled("Hint")).toContainText("is a mistake");
});

test("a link without stars has one, whatever its regions suggest", async ({ app }) => {
  await app.open("puzzles", { regions: UNSTATED_STARS });
  await app.placeQueens([1, 1]);
  await expect(app.square(1, 1)).toHaveAccessibleName(/queen/);
  await expect(app.fault).toHaveCount(0);
});

test("a link is to the blank puzzle, unless the marks are asked for", async ({ app }) => {
  await app.open("puzzles", { regions: TINY, text: "my solution", hint: "1" });
  await app.placeQueens([1, 2]);
  const blank = `#puzzles?regions=${TINY}&stars=1`;
  expect(new URL(await app.copied("Copy link")).hash).toBe(blank);
  const marked = await app.copied("Copy link with my marks");
  expect(new URL(marked).hash).toBe(`${blank}&marks=.Q../..../..../...%2E`);

  await app.button("Paint").click();
  await app.square(3, 1).click();
  expect(await app.copied("Copy link")).toMatch(
    /#puzzles\?regions=ABAA\/AAAA\/ACDD\/CCDD&stars=1$/,
  );
});

test("Print prints the program's booklet, with none of the player's marks", async ({
  app,
  page,
}) => {
  await app.open("puzzles", { regions: TINY, marks: "Q.../..../..../...." });
  await page.evaluate(() => {
    const { dataset } = document.body;
    const catchPrint = ({ target }: Event) => {
      const frame = (target as HTMLIFrameElement).contentWindow!;
      frame.print = () => (dataset.printed = frame.document.querySelector("h1")!.textContent);
    };
    document.addEventListener("load", catchPrint, true);
  });
  await app.button("Print").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed", "Puzzles");
  const booklet = await page.locator("iframe").getAttribute("srcdoc");
  expect(booklet!.trim()).toBe(queenside("export", TINY, "--format", "html"));
});
