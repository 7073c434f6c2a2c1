// `node try.js FILE` opens a copy of the playground in Chromium, and prints its version and its count
// for twelve queens.

import { pathToFileURL } from "node:url";

import { chromium } from "@playwright/test";

import { CHROMIUM } from "./browsers.js";

const browser = await chromium.launch(CHROMIUM);
try {
  const page = await browser.newPage({ offline: true });
  await page.goto(`${pathToFileURL(process.argv[2] ?? "")}#queens?board=12`);
  const count = page.getByLabel("Count", { exact: true }).filter({ hasText: /\d solutions/ });
  const digits = (await count.textContent())?.replace(/\D/g, "");
  console.log((await page.locator("footer").textContent())?.match(/\d+\.\d+\.\d+/)?.[0], digits);
} finally {
  await browser.close();
}
