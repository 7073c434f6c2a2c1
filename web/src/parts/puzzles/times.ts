// How long each game has taken. Each has a key of its own, so that a tick never undoes another tab's.

import { ofBrowser, useStored } from "../../state/storage.ts";

/** All are in milliseconds. */
export interface Time {
  elapsed: number;
  /** When the clock last ticked, in any tab. */
  tickedAt: number;
  /** Whether the clock has run since the board was blank, so that it can time the finish. */
  isWhole: boolean;
  /** A game with hints sets no best time. */
  hasHints: boolean;
  finishedIn?: number;
  best?: number;
}

const NO_TIME: Time = { elapsed: 0, tickedAt: 0, isWhole: false, hasHints: false };

const storageKey = (game: string): string => `time:${game}`;

export function timeOf(game: string): Time {
  return { ...NO_TIME, ...Object(ofBrowser.recall(storageKey(game))) };
}

export function useTime(game: string): Time {
  return { ...NO_TIME, ...Object(useStored(storageKey(game))) };
}

export function setTime(game: string, changed: Partial<Time>): void {
  ofBrowser.keep(storageKey(game), { ...timeOf(game), ...changed });
}

export function forgetTime(game: string): void {
  ofBrowser.keep(storageKey(game), null);
}

/** Adds the time `since` a moment, less any that another window of the same game has added. */
export function tick(game: string, since: number): void {
  const { elapsed, tickedAt } = timeOf(game);
  const now = Date.now();
  const from = Math.min(Math.max(since, tickedAt), now);
  setTime(game, { elapsed: elapsed + now - from, tickedAt: now });
}

export function recordFinish(game: string): void {
  const { elapsed, isWhole, hasHints, best } = timeOf(game);
  if (!isWhole) return;
  const isBest = !hasHints && elapsed < (best ?? Infinity);
  setTime(game, { finishedIn: elapsed, best: isBest ? elapsed : best, isWhole: false });
}

/** A pause holds in every tab, and after a reload. */
export function usePause(game: string): [isPaused: boolean, setPaused: (wanted: boolean) => void] {
  const setPaused = (wanted: boolean): void => void ofBrowser.keep("paused", wanted ? game : null);
  return [useStored("paused") === game, setPaused];
}
