// The library on the page's own thread, for what takes no time: drawing a board of bounded size.

import init, { answer } from "../../generated/engine.js";
import type { Answer, Basics, Details } from "./questions.ts";
import { opened, type Refusal } from "./reply.ts";

/** The module, gzipped and in base 64. bundle.js fills it in. */
declare const PACKED_MODULE: string;

type Instant = "queensBoard" | "chessBoard" | "changeChess" | "game" | "painting";

/** Both are set by `loadLibrary`, before anything is shown. */
export let module: WebAssembly.Module;
export let basics: Basics;

export async function loadLibrary(): Promise<void> {
  const packed = Uint8Array.from(atob(PACKED_MODULE), (byte) => byte.charCodeAt(0));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  await init({ module_or_path: module });
  basics = opened<Basics>(answer("basics", "")) as Basics;
}

export function askNow<Q extends Instant>(question: Q, details: Details<Q>): Answer<Q> | Refusal {
  return opened(answer(question, JSON.stringify(details)));
}
