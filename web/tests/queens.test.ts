import { expect, queenside, test } from "./playground.ts";

test("queens and blocks by hand show attacks and completions @main", async ({ app }) => {
  await app.open();
  const count = app.labelled("Count");
  await expect(count).toHaveText("92 solutions");
  await app.square(4, 1).click();
  await expect(app.squaresWith("attacked")).toHaveCount(23);
  await app.square(3, 3).click();
  await expect(count).toHaveText("2 completions left");

  await app.labelled("Block").check();
  await app.square(1, 0).click();
  await expect(app.square(1, 0)).toHaveAccessibleName(/blocked/);
  await expect(count).toHaveText("1 completion left");

  await app.labelled("Queen").check();
  await app.square(4, 6).click();
  await expect(count).toHaveText("0 completions left");
  await expect(app.squaresWith("at fault")).toHaveCount(2);
  await expect(app.labelled("Answers")).toContainText(
    "on row 4, column 1 attacks the queen on row 4, column 6",
  );
});

test("a board that lacks no piece is solved, and one that lacks some is not", async ({ app }) => {
  for (const [board, pieces, words] of [
    [".Q../...Q/Q.../..Q.", "queen", "✓ Solved!"],
    [".Q../...Q/Q.../....", "queen", "1 completion left"],
    [".Q../...Q/Q.../...Q", "queen", "0 completions left"],
    ["K.K/.../K.K", "king=most", "✓ Solved!"],
    ["K.K/.../K..", "king=most", "1 completion left"],
    ["K.K/.../K..", "king=any", "2 completions left"],
  ]) {
    await app.open("queens", { board, pieces });
    await expect(app.labelled("Count")).toContainText(words);
  }
});

test("the solutions come in the program's order @main", async ({ app }) => {
  await app.open("queens", { board: "6" });
  await expect(app.labelled("Count")).toHaveText("4 solutions");
  await app.button("Solve").click();
  for (const [index, line] of queenside("list", "6").split("\n").entries()) {
    if (index > 0) await app.button("Next solution").click();
    await expect(app.labelled("Solution shown")).toHaveText(`Solution ${index + 1} of 4`);
    for (const [row, column] of line.split(" ").entries()) {
      await expect(app.square(row, Number(column))).toHaveAccessibleName(/queen/);
    }
  }
  await expect(app.button("Next solution")).toBeDisabled();
  await app.button("Previous solution").click();
  await expect(app.labelled("Solution shown")).toHaveText("Solution 3 of 4");
});

test("the largest board is solved, and one with no solution says so", async ({ app }) => {
  await app.open("queens", { board: "32" });
  await app.button("Solve").click();
  await expect(app.squaresWith("queen")).toHaveCount(32);
  await app.open("queens", { board: "3", solution: "1" });
  await expect(app.labelled("Solution shown")).toHaveText("There is no solution.");
});

for (const size of ["8", "15"]) {
  test(`the heat map of ${size} has the program's counts`, async ({ app }) => {
    await app.open("queens", { board: size });
    await app.button("Heat map").click();
    const counts = queenside("count", size, "--by-square").split(/\s+/);
    await expect(app.squaresWith("solutions")).toHaveCount(counts.length);
    const shown = await app
      .squaresWith("solutions")
      .evaluateAll((squares) => squares.map((square) => square.ariaLabel));
    expect(shown.map((words) => words!.split(": ")[1].replace(/\D/g, ""))).toEqual(counts);
    const what = size === "8" ? "how many" : "what percentage of all";
    await expect(app.labelled("Answers")).toContainText(
      `shows ${what} solutions have a queen on it`,
    );
  });
}

test("other pieces and boards are chosen, and a slip loses nothing", async ({ app, page }) => {
  await app.open("queens", { board: "5" });
  await page.getByText("Other pieces and boards").click();
  await app.labelled("Columns").selectOption("6");
  await app.labelled("One kind").selectOption("knight=most");
  await expect(app.labelled("The most")).toHaveText("There is room for 15 knights, no more.");
  await app.labelled("One kind").selectOption("knight");
  await app.square(2, 2).click();
  await expect(app.squaresWith("attacked")).toHaveCount(8);
  await expect(app.button("Heat map")).toBeDisabled();

  const pieces = page.getByLabel("Pieces, each");
  await pieces.fill("knight=2,dragon=1");
  await expect(pieces).toHaveAccessibleDescription(/dragon/);
  await expect(app.square(2, 2)).toHaveAccessibleName(/knight/);
  await pieces.fill("knight=2");
  await expect(app.labelled("Count")).toHaveText("21 completions left");
});

test("a pasted problem goes on the board, or gets the library's message", async ({ app, page }) => {
  await app.open();
  await app.paste(".....\nQ....\n...\n.....\n.....");
  await expect(app.fault).toContainText("Line 3");
  await expect(page.locator("textarea")).toHaveValue(/^\.{5}\nQ/);
  await app.paste("100");
  await expect(app.fault).toContainText("from 1 to 32");
  await app.paste("...../Q..../...../.x.../.....");
  await expect(app.labelled("Count")).toHaveText("1 completion left");
});

test("a pasted problem brings its pieces and its torus", async ({ app, page }) => {
  const count = app.labelled("Count");
  await app.open();
  await app.paste("4x5");
  await expect(page).toHaveURL(/board=4x5/);
  await expect(page).not.toHaveURL(/pieces|torus/);
  await app.paste('{"n":7,"torus":true}');
  await expect(count).toHaveText(/^28 /);
  const kings = '{"n":5,"pieces":"king=2","torus":true,"blocked":[[0,0]]}';
  await app.paste(kings);
  await expect(count).toHaveText(new RegExp(`^${queenside("count", kings)} `));
  await app.paste('{"n":5,"pieces":"rook"}');
  await expect(app.fault).toContainText("states rooks, but 2 kings");
});

test("the search is watched from the position @main", async ({ app, page }) => {
  await app.open("queens", { board: ".Q../..../..../...." });
  await app.button("Watch the search").click();
  const replay = page.frameLocator("iframe");
  await replay.locator("#next").click();
  await expect(replay.locator("#story")).toContainText("Solution 1 of 1: 1 3 0 2");
  await app.button("Back to the board").click();
  await expect(page.locator("iframe")).toHaveCount(0);
});
