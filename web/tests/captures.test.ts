import { expect, test } from "./playground.ts";

test("a board set up by hand shows the rook's captures @main", async ({ app }) => {
  await app.open("captures");
  await app.button("Clear").click();
  await expect(app.fault).toContainText("no white rook");
  await app.labelled("White rook").check();
  await app.chessSquare("d4").click();
  await app.labelled("Black pawn").check();
  for (const square of ["d7", "a4", "h4", "b2"]) await app.chessSquare(square).click();
  await expect(app.labelled("Answer")).toContainText("The rook on d4 can capture 3 pawns");
  await app.labelled("Erase").check();
  await app.chessSquare("h4").click();
  await expect(app.squaresWith("can be captured")).toHaveCount(2);
});

test("a pasted board shows a square's attackers and pins @main", async ({ app }) => {
  await app.open("captures");
  await app.paste("4k3/4r3/8/8/2p5/8/4B3/4K3 w - - 0 1");
  await expect(app.labelled("Answer")).toContainText("White to move: 0 captures");
  await app.chessSquare("c4").click();
  await expect(app.labelled("Answer")).toContainText("Attacked from e2.");
  await expect(app.labelled("Answer")).toContainText("e7 pins e2 to the king on e1.");
  await expect(app.chessSquare("e2")).toHaveAccessibleName("e2: white bishop, pinned");
});

test("an edit elsewhere keeps a capture en passant", async ({ app }) => {
  await app.open("captures");
  await app.button("En passant").click();
  await app.labelled("White pawn").check();
  await app.chessSquare("a2").click();
  await expect(app.chessSquare("a2")).toHaveAccessibleName(/white pawn/);
  for (const side of ["Black", "White"]) await app.labelled(`${side} to move`).check();
  await expect(app.labelled("Answer")).toContainText("d1d5 e5d6");
});

test("a bad paste gets the library's message, and changes nothing", async ({ app, page }) => {
  await app.open("captures");
  await app.paste("8/8/8/3R4/8/8/8");
  await expect(page.locator("textarea")).toHaveAccessibleDescription(/7 rows, not 8/);
  await expect(page.locator("textarea")).toHaveValue("8/8/8/3R4/8/8/8");
  await expect(app.labelled("Answer")).toContainText("can capture 3 pawns");
});

test("only the classic exercise opens on the rook's question", async ({ app }) => {
  const game = "4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 24";
  await app.open("captures", { fen: game });
  await expect(app.labelled("Answer")).toContainText("e5d6");
  await app.paste("8/3p4/8/3R2B1/8/8/8/8");
  await expect(app.labelled("Answer")).toContainText("can capture 1 pawn");
  await app.paste(game);
  await expect(app.labelled("Answer")).toContainText("e5d6");
});

test("a check is named, whatever the question", async ({ app }) => {
  await app.open("captures", { fen: "4k3/8/8/8/1b6/8/8/R3K2q w - - 0 1" });
  for (const question of ["The rook", "All captures", "Threats and pins"]) {
    await app.labelled(question).check();
    await expect(app.labelled("Answer")).toContainText(
      "The white king on e1 is in check from b4 and h1.",
    );
  }
});

test("the FEN keeps its counters, and each right whose pieces stay", async ({ app, page }) => {
  await app.open("captures");
  await app.paste('[FEN "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 7 31"]');
  await expect(page.locator("code")).toHaveText("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 7 31");
  await app.labelled("White to move").check();
  await app.chessSquare("h1").click({ button: "right" });
  await expect(page.locator("code")).toHaveText("r3k2r/8/8/8/8/8/8/R3K3 w Qkq - 7 31");
});
