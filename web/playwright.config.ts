import { defineConfig } from "@playwright/test";

import { CHROMIUM, FIREFOX } from "./browsers.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: "chromium", use: { launchOptions: CHROMIUM } },
    {
      name: "firefox",
      grep: /@main/,
      use: { browserName: "firefox", channel: FIREFOX.channel, launchOptions: FIREFOX },
    },
  ],
});
