// Finds the system's own browsers, for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PAGE = new URL("dist/index.html", import.meta.url).href;

/** @type {(variable: string, ...names: string[]) => string | undefined} */
function find(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[variable] ?? paths.find((path) => existsSync(path));
}

/** @type {import("@playwright/test").LaunchOptions} */
export const CHROMIUM = {
  executablePath: find("CHROMIUM", "chromium", "chromium-browser"),
  args: ["--disable-gpu", "--disable-quic"],
};

/**
 * This channel drives a stock Firefox, through WebDriver BiDi.
 * @type {import("@playwright/test").LaunchOptions}
 */
export const FIREFOX = {
  executablePath: find("FIREFOX", "firefox-esr", "firefox"),
  channel: "moz-firefox",
};
