// Opens the built page from disk. Any error in it, or any request, fails the test.

import { execFileSync } from "node:child_process";

import { test as base, expect, type Page } from "@playwright/test";

import { PAGE } from "../browsers.js";

export { expect, PAGE };

/** A puzzle that has several solutions with one star, and one with two. */
export const UNSTATED_STARS =
  "ABBBBBBCCC/ABBBBBBBCC/ABBBBDDEEE/AADDDDDEEE/AADFDGEEEE/AHFFDGGEEE/HHFFGGGIII/HHHFGGHHII/JJHHHHHHHH/JJJJHHHHHH";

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
    const box = this.page.locator("details", { hasText: "Paste a" });
    if (!(await box.locator("textarea").isVisible())) await box.locator("summary").click();
    await box.locator("textarea").fill(text);
    await this.button("Put it on the board").click();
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
