import { expect, PAGE, Playground, queenside, test, UNSTATED_STARS } from "./playground.ts";

const SMALL = "AAAAB/AAAAB/CCDEE/CCDEE/CCEEE";

test("stars, crosses and undo @main", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.square(1, 1).click();
  await app.square(2, 2).click();
  await expect(app.labelled("Standing")).toContainText("2 of 5 queens placed");
  await expect(app.squaresWith("at fault")).toHaveCount(2);
  await app.button("Undo").click();
  await expect(app.squaresWith("at fault")).toHaveCount(0);

  await app.labelled("Cross").check();
  await app.square(3, 3).click();
  await expect(app.squaresWith("crossed out")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(app.squaresWith("crossed out")).toHaveCount(0);
  await app.button("Redo").click();
  await expect(app.square(3, 3)).toHaveAccessibleName(/crossed out/);
});

test("a drag crosses out, and is one move", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.square(1, 3).click();
  await app.square(1, 1).hover();
  await page.mouse.down();
  for (const column of [2, 5]) await app.square(1, column).hover();
  await page.mouse.up();
  await expect(app.squaresWith("crossed out")).toHaveCount(4);
  await app.button("Undo").click();
  await expect(app.squaresWith("crossed out")).toHaveCount(0);
  await expect(app.squaresWith("queen")).toHaveCount(1);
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

test("a Star Battle is pasted as a link", async ({ app, page }) => {
  await app.open("puzzles");
  await app.paste("AAB\nAAB\nAAB");
  await expect(app.fault).toContainText("needs 3 regions");
  await app.paste(queenside("generate", "9", "--stars", "2", "--seed", "1", "--format", "link"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("9 × 9, 2 stars each: ");
  await app.square(1, 1).click();
  await expect(app.square(1, 1)).toHaveAccessibleName(/star/);
});

test("a pasted puzzle is not given stars that it does not mean", async ({ app, page }) => {
  const title = page.getByRole("heading", { level: 1 });
  await app.open("puzzles");
  await app.paste(UNSTATED_STARS);
  await expect(app.fault).toContainText("exactly one with 2; state the stars under “Its stars”");
  await app.paste('{"regions":["AABB","AABB","CCDD","CCDD"],"torus":true}');
  await expect(app.fault).toContainText("not for other pieces or boards");
  await expect(title).toContainText("6 × 6");
  await app.labelled("Its stars").selectOption("2");
  await app.paste(`From my book\n${UNSTATED_STARS}`);
  await expect(title).toContainText("10 × 10, 2 stars each");
  await expect(page.getByText("Passed over line 1")).toBeVisible();
});

test("a link without stars has one, whatever its regions suggest", async ({ app }) => {
  await app.open("puzzles", { regions: UNSTATED_STARS });
  await app.square(1, 1).click();
  await expect(app.square(1, 1)).toHaveAccessibleName(/queen/);
  await expect(app.fault).toHaveCount(0);
});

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
  await expect(app.labelled("Standing")).toHaveText("✓ One solution, graded easy.");
  await app.button("Play it").click();
  await expect(app.labelled("Standing")).toHaveText("0 of 4 queens placed");
  await expect(app.square(1, 2)).toHaveAccessibleName(/region B/);
});

test("a game survives its tab, and a link with other marks @main", async ({ app, context }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.square(1, 1).click();
  await app.square(3, 4).click();
  const again = new Playground(await context.newPage());
  await app.page.close();

  await again.open();
  await expect(again.squaresWith("queen")).toHaveCount(2);
  await again.page.goto(`${PAGE}#puzzles?regions=${SMALL}&marks=...../...../...../...../....x`);
  await expect(again.squaresWith("queen")).toHaveCount(0);
  await again.button("Undo").click();
  await expect(again.squaresWith("queen")).toHaveCount(2);
  await again.button("Undo").click();
  await expect(again.squaresWith("queen")).toHaveCount(1);
});

test("Back does not rewind a game", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL });
  await app.square(1, 1).click();
  await app.goTo("Queens");
  await app.goTo("Puzzles");
  await app.square(3, 4).click();
  await page.goBack();
  await expect(app.labelled("Count")).toBeVisible();
  await page.goBack();
  await expect(app.labelled("Standing")).toContainText("2 of 5 queens placed");
});

test("the blank puzzle alone is printed", async ({ app, page }) => {
  await app.open("puzzles", { regions: SMALL, marks: "Q..../...../...../...../....." });
  await page.evaluate(() => void (window.print = () => (document.title = "printed")));
  await app.button("Print").click();
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sheet .shapes")).toBeVisible();
  await expect(page.locator(".sheet use")).toHaveCount(0);
  await expect(page.locator("button:visible, nav:visible, .grid:visible")).toHaveCount(0);
});
