// The counts of a board. Those that took their time are remembered.

import { basics } from "../../engine/library.ts";
import { count, heatSubtotals } from "../../engine/portions.ts";
import type { Answer, QueensBoard, Setup } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { type Job, useJob } from "../../state/job.ts";
import { ofBrowser, ofTab, recentResults } from "../../state/storage.ts";

const totals = recentResults(ofBrowser, "counts", 100);
const heatMaps = recentResults(ofTab, "heat", 10);

const inputOf = (setup: Setup): string => JSON.stringify([basics.version, setup]);

export interface Count {
  /** Nothing if it was not quick. */
  solutions?: string;
  /** Nothing unless the user asked for it. */
  seconds?: number;
}

function remembered(setup: Setup): Count | undefined {
  const { solutions, seconds } = Object(totals.recall(inputOf(setup)));
  const isCount = typeof solutions === "string" && /^\d+$/.test(solutions);
  return isCount ? { solutions, seconds: Number(seconds) || undefined } : undefined;
}

export async function countAll(setup: Setup, watch: Watch): Promise<Count> {
  const began = performance.now();
  const solutions = await count(setup, watch);
  const counted = { solutions, seconds: (performance.now() - began) / 1000 };
  totals.keep(inputOf(setup), counted);
  return counted;
}

export async function heatMap(setup: Setup, watch: Watch): Promise<Answer<"heatMap">> {
  const known = heatMaps.recall(inputOf(setup));
  const subtotals = Array.isArray(known) ? known : await heatSubtotals(setup, watch);
  const map = await ask("heatMap", { setup, subtotals }, watch);
  heatMaps.keep(inputOf(setup), subtotals);
  return map;
}

/** The count, and the estimate that stands in for one that was not quick. */
export function useCount(setup: Setup, isSound: boolean): [Job<Count>, Job<string | null>] {
  const estimate = useJob<string | null>(setup);
  const quickly = async (watch: Watch): Promise<Count> => {
    const solutions = (await ask("quickCount", setup, watch)) ?? undefined;
    if (!solutions) estimate.start((own) => ask("approxCount", setup, own));
    return { solutions };
  };
  const first = async (watch: Watch): Promise<Count> => remembered(setup) ?? quickly(watch);
  return [useJob(setup, isSound && first), estimate];
}

/** How many fit of the kind of which the most are wanted. `isNeeded` lifts the limit on time. */
export function useMost(
  setup: Setup,
  { kinds, piecesFault }: QueensBoard,
  isNeeded: boolean,
): number | undefined {
  const isAsked = !piecesFault && kinds.some(({ wanted }) => wanted === "most");
  const find = (isAnyTime: boolean) => (watch: Watch) =>
    ask("most", { setup, isNeeded: isAnyTime }, watch);
  const quick = useJob(setup, isAsked && find(false));
  const slow = useJob(setup, isNeeded && quick.value === null && find(true));
  return quick.value ?? slow.value ?? undefined;
}
