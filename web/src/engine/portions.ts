// Deals the portions of a count out to a worker for each core. The library divides and adds up.

import type { Answer, Setup } from "./questions.ts";
import { ask, type Watch } from "./workers.ts";

const CORES = Math.max(navigator.hardwareConcurrency || 1, 1);

/** With several portions each, a fast core makes up for a slow one. */
const PORTIONS_PER_CORE = 4;

async function onAllCores<Q extends "countPortion" | "heatPortion">(
  question: Q,
  setup: Setup,
  portions: number,
  watch: Watch,
): Promise<NonNullable<Answer<Q>>[]> {
  const subtotals: NonNullable<Answer<Q>>[] = [];
  // The share that is done, of each portion that has work or may have some.
  const done = new Map(Array.from({ length: portions }, (_, index) => [index, 0]));
  const report = (): void =>
    watch.onProgress([...done.values()].reduce((sum, share) => sum + share, 0) / done.size);

  const waiting = [...done.keys()].values();
  const work = async (): Promise<void> => {
    for (const index of waiting) {
      const onProgress = (share: number): void => {
        done.set(index, Math.max(share, done.get(index) ?? 0));
        report();
      };
      const subtotal = await ask(question, { setup, index, portions }, { ...watch, onProgress });
      if (subtotal === null) {
        done.delete(index);
      } else {
        subtotals.push(subtotal);
        onProgress(1);
      }
    }
  };
  await Promise.all(Array.from({ length: CORES }, work));
  return subtotals;
}

export async function count(setup: Setup, watch: Watch): Promise<string> {
  const portions = CORES === 1 ? 1 : CORES * PORTIONS_PER_CORE;
  const subtotals = await onAllCores("countPortion", setup, portions, watch);
  return ask("addUp", { setup, subtotals }, watch);
}

/** Each portion begins by counting all solutions, so there are no more than cores. */
export function heatSubtotals(setup: Setup, watch: Watch): Promise<string[]> {
  return onAllCores("heatPortion", setup, CORES, watch);
}
