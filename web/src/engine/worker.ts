// A worker takes the module, and then one question at a time. It sends numbers for progress, and
// text for the reply.

import { answer, initSync } from "../../generated/engine.js";

export type Order =
  { module: WebAssembly.Module } | { question: string; details: string; pixels?: Uint8Array };

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  if ("module" in data) initSync(data);
  else postMessage(answer(data.question, data.details, data.pixels));
});
