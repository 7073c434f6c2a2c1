import { expect, test } from "./playground.ts";

type Triple = number[];

/**
 * What each kind of sight makes of linear red, green and blue. The matrices are those of Machado,
 * Oliveira and Fernandes (2009) for a cone that is wholly missing.
 */
const SIGHTS = {
  normal: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

/** The two steps to Björn Ottosson's Oklab, in which a distance of about 0.02 can just be seen. */
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

const times = (matrix: number[], [a, b, c]: Triple) =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);

function seen(code: string, sight: number[]) {
  const parts = code.match(/\w\w/g)!.map((part) => parseInt(part, 16) / 255);
  const linear = parts.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
  const light = times(sight, linear).map((part) => Math.min(Math.max(part, 0), 1));
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt));
}

test("sixteen regions are distinct, with and without colour blindness", async ({ app }) => {
  await app.open("puzzles", { regions: Array(16).fill("ABCDEFGHIJKLMNOP").join("/") });
  const colours = (await app.colours()).slice(0, 16);
  expect(colours).toHaveLength(16);
  for (const [name, sight] of Object.entries(SIGHTS)) {
    const points = colours.map((code) => seen(code, sight));
    const gaps = points.flatMap(([l, a, b], index) =>
      points.slice(0, index).map((other) => Math.hypot(l - other[0], a - other[1], b - other[2])),
    );
    expect(Math.min(...gaps), name).toBeGreaterThan(0.055);
  }
});

test("regions keep their colours from painting to playing, and in a hint", async ({ app }) => {
  await app.open("puzzles", { paint: "DADD/DDDD/CCBB/CCBB" });
  const painted = await app.colours();
  await expect(app.labelled("Standing")).toContainText("exactly one solution");
  expect(await app.colours()).toEqual(painted);
  await app.button("Play it").click();
  await app.button("Hint").waitFor();
  expect(await app.colours()).toEqual(painted);
  await app.button("Hint").click();
  await app.button("Do it").waitFor();
  expect(await app.colours()).toEqual(painted);
});

test("regions take the colours that a paste names, and a link passes them on", async ({
  app,
  page,
}) => {
  await app.open("puzzles");
  const [red, green] = ["#ee6952", "#9ee991"];
  for (const [labels, expected] of [
    [
      ["red", "green", "blue", "grey"],
      [red, green],
    ],
    [
      ["🟩", "🟥", "🟨", "🟪"],
      [green, red],
    ],
    [
      ["#ffc992", "#96BEFF", "#b3dfa0", "#dfdfdf"],
      ["#ffc992", "#96beff"],
    ],
  ]) {
    const rows = ["0100", "0000", "2233", "2233"].map((row) => [...row].map((it) => labels[+it]));
    await app.paste(rows.join("\n"));
    expect((await app.colours()).slice(0, 2)).toEqual(expected);
  }
  const [colours, link] = [await app.colours(), await app.copied("Copy link")];
  await page.evaluate(() => localStorage.clear());
  await app.open("queens");
  await page.goto(link);
  await expect.poll(() => app.colours()).toEqual(colours);
});
