// Writes to the browser's history, which drops the writes of a page that makes too many.

import { addressOf, asPlace, isSame, type Place } from "./address.ts";
import { ofTab } from "./storage.ts";

/** An entry has the whole place, with the texts that are too long for its address. */
export interface Entry extends Place {
  /** When it was made, which tells entries apart and puts them in order. */
  born: number;
  /** The fields whose text the user typed or pasted. */
  typed: string[];
  /** Whether it only opened a screen over the entry before it. */
  isScreen: boolean;
}

/** Edits at this pace stay within the limits of all browsers. */
const PAUSE_MILLISECONDS = 350;

let unwritten: Entry | undefined;
let pause: number | undefined;

function asEntry(stored: unknown): Entry | null {
  const [place, { born = 0, typed = [], isScreen = false }] = [asPlace(stored), Object(stored)];
  return place && { ...place, born, typed, isScreen };
}

/** The browser's current entry, if this page made it. */
export function currentEntry(): Entry | null {
  return asEntry(history.state);
}

/** As that, for a page that is loading. The tab's own copy has what the history has not yet got. */
export function entryAtLoad(): Entry | null {
  const [own, latest] = [currentEntry(), asEntry(ofTab.recall("entry"))];
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return latest && (load?.type === "reload" || latest.born === own?.born) ? latest : own;
}

/** Writes the waiting entry, and tells whether none is left. It tries again after each pause. */
export function flush(): boolean {
  if (!unwritten) return true;
  const isNew = (history.state?.born ?? unwritten.born) !== unwritten.born;
  try {
    history[isNew ? "pushState" : "replaceState"](unwritten, "", addressOf(unwritten));
  } catch {
    // Some browsers throw, and others do nothing, so the result is checked below.
  }
  const written = currentEntry();
  if (written?.born === unwritten.born && isSame(written, unwritten)) unwritten = undefined;
  clearTimeout(pause);
  pause = window.setTimeout(() => {
    pause = undefined;
    flush();
  }, PAUSE_MILLISECONDS);
  return !unwritten;
}

export function write(entry: Entry, when: "now" | "soon"): void {
  unwritten = entry;
  // If it does not fit, an older copy must not stand in for it.
  if (!ofTab.keep("entry", entry)) ofTab.keep("entry", null);
  if (when === "now" || pause === undefined) flush();
}
