// `node bench.js PROGRAM [N...]` times the playground's Count in Chromium, on one worker and on
// all, beside a release build of the program with AVX2. The two take turns, and must agree.

import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";

import { chromium } from "@playwright/test";

import { CHROMIUM, PAGE } from "./browsers.js";

const ROUNDS = 5;
const [program = "../target/release/queenside", ...sizes] = process.argv.slice(2);

/** @typedef {{ count: string, seconds: number }} Run */

/** @type {(n: string, threads: number) => Run} */
function natively(n, threads) {
  const began = performance.now();
  const count = execFileSync(program, ["count", n, "--threads", `${threads}`, "--simd", "avx2"]);
  return { count: String(count).trim(), seconds: (performance.now() - began) / 1000 };
}

/**
 * A new browser each time, so that the time includes optimising the module, as a visitor's does.
 * @type {(n: string, workers: number) => Promise<Run>}
 */
async function inChromium(n, workers) {
  const browser = await chromium.launch(CHROMIUM);
  const page = await browser.newPage();
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, workers);
  await page.goto(`${PAGE}#queens?board=${n}`);
  const shown = page.getByLabel("Count", { exact: true });
  await page.getByRole("button", { name: "Count", exact: true }).click();
  const words = await shown.filter({ hasText: "counted in" }).textContent({ timeout: 0 });
  await browser.close();
  const [, count = "", seconds] = /([\d,]+) .* in ([\d.]+) s/.exec(words ?? "") ?? [];
  return { count: count.replaceAll(",", ""), seconds: Number(seconds) };
}

/** @type {(values: number[]) => string} */
const median = (values) => (values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0).toFixed(2);

const cores = availableParallelism();
console.log(`CPU: ${cpus()[0]?.model}. Medians of ${ROUNDS} rounds.`);
console.log(
  `| n | Native seconds | One worker's | Over native | ${cores} workers' speed-up | Native's |`,
);
for (const n of sizes.length > 0 ? sizes : ["18", "19"]) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const [native, threads] = [natively(n, 1), natively(n, cores)];
    const [one, all] = [await inChromium(n, 1), await inChromium(n, cores)];
    if (one.count !== native.count || all.count !== native.count) {
      throw new Error(`n = ${n} gave ${native.count}, ${one.count} and ${all.count}`);
    }
    rounds.push({
      native: native.seconds,
      threads: threads.seconds,
      one: one.seconds,
      all: all.seconds,
    });
  }
  const columns = [
    rounds.map(({ native }) => native),
    rounds.map(({ one }) => one),
    rounds.map(({ native, one }) => one / native),
    rounds.map(({ one, all }) => one / all),
    rounds.map(({ native, threads }) => native / threads),
  ];
  console.log(`| ${n} | ${columns.map(median).join(" | ")} |`);
}
