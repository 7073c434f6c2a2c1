// Packs the page, its worker and the WebAssembly module into dist/index.html.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const MAX_BYTES = 3_000_000;

/** @type {(entry: string, constants?: Record<string, string>) => Promise<string>} */
async function bundled(entry, constants = {}) {
  const define = Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]);
  const { outputFiles } = await build({
    entryPoints: [entry],
    define: Object.fromEntries(define),
    bundle: true,
    minify: true,
    // A page from disk cannot start a worker that is a module.
    format: "iife",
    target: ["chrome111", "firefox115", "safari16.4"],
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** The licence notices of the crates, and then those of the npm packages in the page. */
async function notices() {
  const { dependencies } = JSON.parse(await readFile("package.json", "utf8"));
  const own = Object.entries(dependencies).map(async ([name, version]) => {
    const licence = await readFile(`node_modules/${name}/LICENSE`, "utf8");
    return `${"=".repeat(72)}\nThe licence for:\n  ${name} ${version}\n\n${licence}`;
  });
  return (await Promise.all([readFile("generated/notices.txt", "utf8"), ...own])).join("\n");
}

const module = gzipSync(await readFile("generated/engine_bg.wasm"), { level: 9 });
/** @type {Record<string, string>} */
const fillings = {
  style: await bundled("src/styles/all.css"),
  script: await bundled("src/main.tsx", {
    WORKER_SCRIPT: await bundled("src/engine/worker.ts"),
    PACKED_MODULE: module.toString("base64"),
  }),
  notices: (await notices()).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const template = await readFile("src/index.html", "utf8");
const page = template.replace(/\/\* (\w+) \*\//g, (gap, name) => fillings[name] ?? gap);

const bytes = Buffer.byteLength(page);
if (bytes >= MAX_BYTES) throw new Error(`the page has ${bytes} bytes, over its limit of 3 MB`);
await mkdir("dist", { recursive: true });
await writeFile("dist/index.html", page);
console.log(`Wrote web/dist/index.html, ${(bytes / 1e6).toFixed(2)} MB.`);
