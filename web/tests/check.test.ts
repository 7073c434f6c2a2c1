import { expect, test, UNSTATED_STARS } from "./playground.ts";

test("what is wrong with an output is drawn @main", async ({ app, page }) => {
  await app.open("check");
  const verdict = app.labelled("Verdict");
  await app.labelled("The output").fill("[1, 3, 0, 2]\n[0, 2, 3, 1]");
  await expect(verdict).toContainText("✗ Wrong");
  await expect(page.locator(".gallery figcaption")).toHaveText(["Placement 2 is wrong"]);
  await expect(page.locator(".gallery .conflict")).toHaveCount(1);

  await app.labelled("The output").fill("2 4 1 3");
  await expect(verdict).toContainText("✓ Right: 1 solution");
  await expect(verdict).toContainText("for n = 4, with columns counted from 1");
  await page.getByLabel("every solution").check();
  await expect(page.locator(".gallery figcaption")).toHaveText(["Missing solution"]);
});

test("counts, puzzles and other pieces are judged", async ({ app }) => {
  const verdict = app.labelled("Verdict");
  await app.open("check", { answer: "96", problem: "8" });
  await expect(verdict).toContainText("✗ Wrong: the answer counts 96 solutions");
  await expect(verdict).toContainText("92");
  await app.open("check", { answer: "1 3 0 2", problem: "BABB/BBBB/CCDD/CCDD" });
  await expect(verdict).toContainText("✓ Right");
  await app.open("check", { answer: "K.K/.R./...", pieces: "king=2,rook=1" });
  await expect(verdict).toContainText("attacks the rook");
});

test("each message stands beside its own field", async ({ app, page }) => {
  await app.open("check", { answer: "1 3 0 2", problem: "..../..." });
  await expect(page.getByLabel("The problem")).toHaveAccessibleDescription(/\w/);
  await app.open("check", { answer: "1 3 0 2", pieces: "dragon" });
  await expect(app.labelled("Other pieces")).toHaveAccessibleDescription(/dragon/);
  await app.open("check", { answer: "92" });
  await expect(app.labelled("The output")).toHaveAccessibleDescription(/name the problem/);
  await expect(app.fault).toHaveCount(1);
});

test("an answer with only some of the solutions is told so @main", async ({ app }) => {
  const verdict = app.labelled("Verdict");
  await app.open("check", { answer: "1 3 0 2" });
  await expect(verdict).toContainText("This is 1 of the 2 solutions");
  await app.labelled("The output").fill("1 3 0 2\n2 0 3 1");
  await expect(verdict).toContainText("✓ Right: 2 solutions");
  await expect(verdict).not.toContainText("of the 2");
});

test("a problem is judged by all that it states, and by nothing assumed", async ({ app, page }) => {
  const verdict = app.labelled("Verdict");
  await app.open("check", { answer: "1 3 0 2", problem: '{"n":4,"torus":true}' });
  await expect(verdict).toContainText("✗ Wrong");
  await app.open("check", { answer: "1 3 0 2", problem: "From my book\n.Q../..../..../...." });
  await expect(verdict).toContainText("passed over line 1 of the problem");
  await app.open("check", { answer: "1", problem: UNSTATED_STARS });
  await expect(page.getByLabel("The problem")).toHaveAccessibleDescription(/stars under “More/);
  await app.open("check", { answer: "1", problem: UNSTATED_STARS, stars: "2" });
  await expect(verdict).toContainText("✓ Right");
});

test("every attacking queen is marked, in the words of the rulers", async ({ app, page }) => {
  const verdict = app.labelled("Verdict");
  await app.open("check", { answer: "0 1 2 3 4 5 6 7" });
  await expect(page.locator(".gallery .ringed")).toHaveCount(8);
  await expect(verdict).toContainText("The queens on row 0, column 0 and row 1, column 1 attack");
  await app.open("check", { answer: "0 1 3 2\n1 0 2 3" });
  await expect(verdict).toContainText("2 of 2 are wrong, all along both diagonals.");
});

test("an example's options go when its text does, and stay while it is edited", async ({
  app,
  page,
}) => {
  const [output, verdict] = [app.labelled("The output"), app.labelled("Verdict")];
  await app.open("check");
  await app.button("A wrong count").click();
  await output.fill("92");
  await expect(verdict).toContainText("✓ Right");
  await app.button("A missing solution").click();
  await output.fill("1 3 0 2");
  await expect(verdict).toContainText("✓ Right: 1 solution for n = 4");

  await app.button("A wrong count").click();
  await page.getByLabel("The problem").fill("5");
  await output.fill("1 3 0 2");
  await expect(page.getByLabel("The problem")).toHaveValue("5");
});
