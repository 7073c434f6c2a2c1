// How long each game has taken. Each has a key of its own, so that a tick never undoes another tab's.

import { ofBrowser, useStored } from "../../state/storage.ts";

/** All are in milliseconds. */
export interface Time {
  elapsed: number;
  /** When the clock last ticked, in any tab. */
  tickedAt: number;
  /** Whether the clock has run since the board was blank, so that a finish may be the best. */
  isWhole: boolean;
  best?: number;
}

const keyOf = (game: string): string => `time:${game}`;

function asTime(stored: unknown): Time {
  const { elapsed, tickedAt, isWhole, best } = Object(stored);
  const [own, ticked] = [Number(elapsed) || 0, Number(tickedAt) || 0];
  return { elapsed: own, tickedAt: ticked, isWhole: !!isWhole, best: Number(best) || undefined };
}

export function timeOf(game: string): Time {
  return asTime(ofBrowser.recall(keyOf(game)));
}

export function useTime(game: string): Time {
  return asTime(useStored(keyOf(game)));
}

export function setTime(game: string, changed: Partial<Time>): void {
  ofBrowser.keep(keyOf(game), { ...timeOf(game), ...changed });
}

export function forgetTime(game: string): void {
  ofBrowser.keep(keyOf(game), null);
}

/** Adds the time `since` a moment, less any that another window of the same game has added. */
export function tick(game: string, since: number): void {
  const [{ elapsed, tickedAt }, now] = [timeOf(game), Date.now()];
  setTime(game, {
    elapsed: elapsed + Math.max(now - Math.max(since, Math.min(tickedAt, now)), 0),
    tickedAt: now,
  });
}

export function recordFinish(game: string): void {
  const { elapsed, isWhole, best = Infinity } = timeOf(game);
  if (isWhole) setTime(game, { best: Math.min(best, elapsed), isWhole: false });
}
