import { expect, test } from "./playground.ts";

test("the keyboard reaches the board, and plays on it @main", async ({ app, page }) => {
  await app.open();
  await app.button("Larger board").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter", "End", "x", "PageDown", " "]) {
    await page.keyboard.press(key);
  }
  await expect(app.square(1, 1)).toHaveAccessibleName(/queen/);
  await expect(app.square(1, 7)).toHaveAccessibleName(/blocked/);
  await expect(app.square(7, 7)).toHaveAccessibleName(/queen/);
  await page.keyboard.press("Delete");
  await expect(app.squaresWith("queen")).toHaveCount(1);
  await page.keyboard.press("Tab");
  await expect(page.locator(".answer:focus-within")).toHaveCount(1);
});

test("the focus stays near a control that goes away @main", async ({ app, page }) => {
  await app.open("queens", { board: "21" });
  await app.button("Count").press("Enter");
  await app.button("Stop").press("Enter");
  await expect(app.button("Count")).toBeFocused();

  await app.open("queens", { board: "4" });
  await app.button("Watch the search").press("Enter");
  await expect(page.locator("iframe")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("Watch the search")).toBeFocused();

  await app.open("puzzles");
  await app.button("Hint").press("Enter");
  await expect(app.button("Do it")).toBeFocused();
  await app.button("Paint").press("Enter");
  await expect(app.square(1, 1)).toBeFocused();
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 740, height: 360 },
  { width: 640, height: 360 },
]) {
  test.describe(`a phone of ${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("has the board and its tools in view, and takes touches", async ({ app, page }) => {
      const width = () => page.evaluate(() => document.documentElement.scrollWidth);
      for (const [part, fields] of [
        ["queens", { board: "32" }],
        ["captures", {}],
        ["puzzles", {}],
      ] as const) {
        await app.open(part, fields);
        await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
        await expect(app.labelled("Answers")).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator(".tools > *").first()).toBeInViewport({ ratio: 0.99 });
        expect(await width()).toBe(viewport.width);
      }
      await app.square(2, 2).tap();
      await expect(app.square(2, 2)).toHaveAccessibleName(/crossed out/);
      await app.open("check", { answer: "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19" });
      await expect(page.locator(".gallery figure")).toHaveCount(1);
      expect(await width()).toBe(viewport.width);
    });
  });
}

test("the theme follows the system's", async ({ app, page }) => {
  await app.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(246, 244, 239)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 23, 28)");
});
