// Calls a solution in JavaScript. See `language.rs` for what every template does.

const fs = require("node:fs");
const vm = require("node:vm");

const SOURCE = "Solution.js";

// Node would queue what a full pipe does not take, without end if the solution never returns.
for (const stream of [process.stdout, process.stderr]) {
  Reflect.get(stream, "_handle").setBlocking(true);
}

/** @param {string} text */
function send(text) {
  process.stdout.write(`\n__MARK__${text}\n`);
}

try {
  const lines = fs.readFileSync(0, "utf8").split("\n").filter(Boolean);
  Object.assign(globalThis, { require, module: { exports }, exports });
  vm.runInThisContext(fs.readFileSync(SOURCE, "utf8"), { filename: SOURCE });
  vm.runInThisContext("__CALL__.name"); // A method that is not there is an error of loading.
  /** @type {(input: unknown) => unknown} */
  const call = vm.runInThisContext("(input) => __CALL__(input)");
  send("");
  for (const line of lines) {
    const result = call(JSON.parse(line));
    // JSON has no `NaN` or `undefined`.
    send(["object", "string"].includes(typeof result) ? JSON.stringify(result) : String(result));
  }
} catch (error) {
  process.stderr.write(`Uncaught ${error}\n${error instanceof Error ? error.stack : ""}\n`);
  process.exit(1);
}
