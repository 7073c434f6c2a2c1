import { expect, type Playground, queenside, test, TINY, UNSTATED_STARS } from "./playground.ts";

test("a Star Battle is pasted as a link", async ({ app, page }) => {
  await app.open("puzzles");
  await app.paste("AAB\nAAB\nAAB");
  await expect(app.fault).toContainText("needs 3 regions");
  await app.paste(queenside("generate", "9", "--stars", "2", "--seed", "1", "--format", "link"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("9 × 9, 2 stars each: ");
  await app.placeQueens([1, 1]);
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

test("a pasted puzzle says whether it is unique", async ({ app }) => {
  await app.open("puzzles");
  const stripes = [..."ABCDEFGHIJKLMNOPQ"].map((letter) => letter.repeat(17)).join("/");
  for (const [text, solutions] of [
    [TINY, "exactly one solution"],
    ["AABB/AABB/CCDD/CCDD", "2 solutions"],
    ["ABAA/CAAA/DDDD/DDDD", "no solution"],
    [`{"stars":1,"regions":"${stripes}"}`, "at least 2 solutions"],
  ]) {
    await app.paste(text);
    await expect(app.labelled("Solutions")).toHaveText(`This puzzle has ${solutions}.`);
  }
});

test("a refused paste is still refused after a reload @main", async ({ app, page }) => {
  for (const part of ["queens", "captures", "puzzles"]) {
    await app.open(part);
    await app.paste("8/8/8/3R4/9/8/8");
    const message = await app.fault.textContent();
    await page.reload();
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(message!);
    await app.button("Close").click();
  }
});

test.describe("with the clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("a text is pasted anywhere on the page", async ({ app, page }) => {
    await app.open("captures");
    await page.evaluate(() => navigator.clipboard.writeText("4k3/8/8/3pP3/8/8/8/4K3 w - d6"));
    await page.keyboard.press("Control+v");
    await expect(app.labelled("Answer")).toContainText("e5d6");
  });

  test("a screenshot is pasted", async ({ app, page }) => {
    await app.open("puzzles");
    await page.evaluate(
      async (bytes) => {
        const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
        await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
      },
      await screenshot(app),
    );
    await page.keyboard.press("Control+v");
    await expectGameOfScreenshot(app);
  });
});

const PICTURED = "AABCCB/AABBBB/AAABBB/ADDEBB/DDDEEE/DDDEFF";

/** A PNG of that puzzle as another game would draw it, with a queen and two crosses. */
function screenshot({ page }: Playground) {
  return page.evaluate(async (regions) => {
    const colours = ["#b3dfa0", "#ff7b60", "#96beff", "#ffc992", "#bba3e2", "#e6f388"];
    const canvas = new OffscreenCanvas(500, 560);
    const pen = canvas.getContext("2d")!;
    pen.fillStyle = "white";
    pen.fillRect(0, 0, 500, 560);
    pen.translate(70, 100);
    for (const [index, letter] of [...regions.replaceAll("/", "")].entries()) {
      const square = [60 * (index % 6), 60 * Math.floor(index / 6), 60, 60] as const;
      pen.fillStyle = colours["ABCDEF".indexOf(letter)];
      pen.fillRect(...square);
      pen.strokeRect(...square);
    }
    pen.fillStyle = "black";
    pen.arc(210, 30, 18, 0, 2 * Math.PI);
    pen.fill();
    pen.lineWidth = 2;
    pen.stroke(new Path2D("M22 22l16 16m0-16l-16 16M82 22l16 16m0-16l-16 16"));
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  }, PICTURED);
}

async function expectGameOfScreenshot(app: Playground) {
  await expect(app.labelled("Remarks")).toContainText("Read as a board of 6 x 6");
  await expect(app.page).toHaveURL(new RegExp(`regions=${PICTURED}`));
  await expect(app.square(1, 4)).toHaveAccessibleName(/queen/);
  await expect(app.squaresWith("crossed out")).toHaveCount(2);
  expect((await app.colours()).slice(1, 4)).toEqual(["#9ee991", "#ee6952", "#88bdff"]);
}

/** Drops a file on the page, as a file manager does. */
function drop({ page }: Playground, bytes: number[], type: string) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(file.bytes)], "dropped", file));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { bytes, type },
  );
}

test("a screenshot is chosen, and a repainted square keeps the marks @main", async ({
  app,
  page,
}) => {
  await app.open("puzzles");
  await app.button("Paste").click();
  const buffer = Buffer.from(await screenshot(app));
  await page.locator("[type=file]").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expectGameOfScreenshot(app);

  await app.button("Paint").click();
  await app.labelled("Region D").check();
  await app.square(4, 1).click();
  await app.button("Play it").click();
  await expect(app.square(4, 1)).toHaveAccessibleName(/region D/);
  await expect(app.square(1, 4)).toHaveAccessibleName(/queen/);
  expect((await app.colours())[0]).toBe("#9ee991");
});

test("a screenshot or a text is dropped, and any other file is refused by name", async ({
  app,
}) => {
  await app.open("puzzles");
  const picture = await screenshot(app);
  await drop(app, picture, "image/png");
  await expectGameOfScreenshot(app);
  await drop(
    app,
    [...Buffer.from(`\ufeff${TINY.replaceAll("/", "\r\n")}`, "utf16le")],
    "text/plain",
  );
  await expect(app.labelled("Standing")).toHaveText("0 of 4 queens placed");

  await drop(app, [1, 2, 3], "image/png");
  await expect(app.fault).toContainText("“dropped”: the browser cannot open this picture");
});

test("a screenshot opens as a game from other screens too, but as a draft in the editor", async ({
  app,
}) => {
  await app.open("queens");
  const picture = await screenshot(app);
  for (const [part, fields] of [
    ["queens", {}],
    ["puzzles", { games: "1" }],
  ] as const) {
    await app.open(part, fields);
    await drop(app, picture, "image/png");
    await expectGameOfScreenshot(app);
  }
  await app.open("puzzles", { paint: TINY });
  await drop(app, picture, "image/png");
  await expect(app.labelled("Size")).toHaveValue("6");
  await app.button("Undo").click();
  await expect(app.page).toHaveURL(new RegExp(`paint=${TINY}`));
});

test("a link of the playground's own is pasted", async ({ app }) => {
  await app.open("queens");
  await app.paste(`https://example.org/index.html#puzzles?regions=${TINY}`);
  await expect(app.labelled("Standing")).toHaveText("0 of 4 queens placed");
});
