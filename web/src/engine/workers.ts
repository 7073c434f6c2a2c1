// Asks the library in a worker, so that the page never waits for it.

import { module } from "./library.ts";
import type { Answer, Details, Question } from "./questions.ts";
import { crash, opened, Refusal } from "./reply.ts";
import type { Order } from "./worker.ts";

/** The bundled worker.ts. bundle.js fills it in. */
declare const WORKER_SCRIPT: string;

/** How a job is watched and stopped. */
export interface Watch {
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** A module never gives memory back, so workers that are left idle are ended. */
const IDLE_MILLISECONDS = 15_000;

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
const idle = new Map<Worker, number>();

function hire(): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  const worker = new Worker(script);
  worker.postMessage({ module } satisfies Order);
  return worker;
}

function rest(worker: Worker): void {
  const dismiss = (): void => {
    idle.delete(worker);
    worker.terminate();
  };
  idle.set(worker, window.setTimeout(dismiss, IDLE_MILLISECONDS));
}

/** Rejects with a `Refusal`, or with the signal's reason. */
export function ask<Q extends Question>(
  question: Q,
  details: Details<Q>,
  { signal, onProgress }: Watch,
  pixels?: Uint8Array<ArrayBuffer>,
): Promise<Answer<Q>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const [worker, listeners] = [hire(), new AbortController()];
    const end = (reason: unknown): void => {
      listeners.abort();
      worker.terminate();
      reject(reason);
    };
    const receive = ({ data }: MessageEvent<number | string>): void => {
      if (typeof data === "number") return onProgress(data);
      listeners.abort();
      rest(worker);
      const reply = opened<Answer<Q>>(data);
      if (reply instanceof Refusal) reject(reply);
      else resolve(reply);
    };
    const fail = (event: ErrorEvent): void => {
      event.preventDefault();
      end(crash(event.message));
    };
    worker.addEventListener("message", receive, listeners);
    worker.addEventListener("error", fail, listeners);
    signal.addEventListener("abort", () => end(signal.reason), listeners);
    const order: Order = { question, details: JSON.stringify(details), pixels };
    worker.postMessage(order, pixels ? [pixels.buffer] : []);
  });
}
