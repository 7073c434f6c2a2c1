// Opens the built page from disk. Any error in it, or any request, fails the test.

import { execFileSync } from "node:child_process";

import { test as base, expect, type Page } from "@playwright/test";

import { PAGE } from "../browsers.js";

export { expect, PAGE };

/** A puzzle that has several solutions with one star, and one with two. */
export const UNSTATED_STARS =
  "ABBBBBBCCC/ABBBBBBBCC/ABBBBDDEEE/AADDDDDEEE/AADFDGEEEE/AHFFDGGEEE/HHFFGGGIII/HHHFGGHHII/JJHHHHHHHH/JJJJHHHHHH";

/** A puzzle with one solution, and that solution, counted from 1. */
export const TINY = "ABAA/AAAA/CCDD/CCDD";
export const TINY_SOLUTION: [number, number][] = [
  [1, 2],
  [2, 4],
  [3, 1],
  [4, 3],
];

export const SMALL = "AAAAB/AAAAB/CCDEE/CCDEE/CCEEE";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** What the native program prints, as the oracle for the module. */
export function queenside(...words: string[]): string {
  const program = process.env.QUEENSIDE_BIN ?? "../target/debug/queenside";
  return execFileSync(program, words, { encoding: "utf8" }).trim();
}

export class Playground {
  constructor(readonly page: Page) {}

  async open(part = "", fields = {}) {
    await this.page.goto(`${PAGE}${part && `#${part}?${new URLSearchParams(fields)}`}`);
    await expect(this.page.getByRole("heading", { level: 1 })).toBeVisible();
  }

  async pretendCores(cores: number) {
    await this.page.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  labelled(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  square(row: number, column: number) {
    return this.page.locator(`[aria-label^="row ${row}, column ${column}:"]`);
  }

  chessSquare(name: string) {
    return this.page.locator(`[role=gridcell][aria-label^="${name}:"]`);
  }

  squaresWith(words: string) {
    return this.page.locator(`[role=gridcell][aria-label*="${words}"]`);
  }

  get fault() {
    return this.page.locator(".fault:not(:empty)");
  }

  async goTo(part: string) {
    await this.page.getByRole("link", { name: part }).click();
  }

  async paste(text: string) {
    if (!(await this.page.getByRole("dialog").isVisible())) await this.button("Paste").click();
    await this.page.locator("textarea").fill(text);
    await this.button("Put it on the board").click();
    await expect(this.page.locator("dialog:not(:has(.fault:not(:empty)))")).toHaveCount(0);
  }

  /** In a puzzle, the second tap turns the cross into a queen. */
  async placeQueens(...squares: [number, number][]) {
    for (const [row, column] of squares) await this.square(row, column).dblclick();
  }

  async middleOf(row: number, column: number) {
    const { x, y, width, height } = (await this.square(row, column).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  async dragMouse(row: number, ...columns: number[]) {
    await this.square(row, columns[0]).hover();
    await this.page.mouse.down();
    for (const column of columns.slice(1)) await this.square(row, column).hover({ force: true });
    await this.page.mouse.up();
  }

  async dragFinger(...squares: [number, number][]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, [row, column]] of squares.entries()) {
      const touchPoints = [await this.middleOf(row, column)];
      const type = index === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** The colour of each square of a puzzle, in reading order. */
  colours() {
    const squares = this.page.locator(".stage .field > svg > rect[fill]");
    return squares.evaluateAll((all) => all.map((square) => square.getAttribute("fill")!));
  }

  async copied(button: string) {
    await this.page.evaluate(() => {
      navigator.clipboard.writeText = async (text) => void (document.body.dataset.link = text);
    });
    await this.button(button).click();
    return (await this.page.locator("body").getAttribute("data-link"))!;
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new Playground(await this.page.context().newPage());
  }

  back() {
    return this.page.evaluate(() => history.back());
  }
}

export const test = base.extend<{ app: Playground }>({
  app: async ({ page }, provide) => {
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("console", (said) => said.type() === "error" && complaints.push(said.text()));
    page.on("request", (sent) => sent.url().startsWith("http") && complaints.push(sent.url()));
    await provide(new Playground(page));
    expect(complaints).toEqual([]);
  },
});
