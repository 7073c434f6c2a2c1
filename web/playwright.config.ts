import { defineConfig } from "@playwright/test";

import { CHROMIUM, FIREFOX } from "./browsers.js";

/** Playwright's switch that lets a page write to the history as often as it likes. */
const NO_LIMIT = "--disable-ipc-flooding-protection";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "chromium", use: { launchOptions: { ...CHROMIUM, ignoreDefaultArgs: [NO_LIMIT] } } },
    {
      name: "firefox",
      grep: /@main/,
      use: { browserName: "firefox", channel: FIREFOX.channel, launchOptions: FIREFOX },
    },
  ],
});
