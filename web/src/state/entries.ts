// Writes to the browser's history, which drops the writes of a page that makes too many.

import { addressOf, asPlace, isSame, type Place } from "./address.ts";
import { ofTab } from "./storage.ts";

/** An entry has the whole place, with the texts that are too long for its address. */
export interface Entry extends Place {
  /** When it was made, which tells entries apart and puts them in order. */
  born: number;
  /** The fields whose text the user typed or pasted. */
  typed: string[];
  /** The step that made it: from which entry, and what it changed. */
  step?: { from: number; changed: string[]; isScreen: boolean };
}

/** Edits at this pace stay within the limits of all browsers. */
const PAUSE_MILLISECONDS = 350;

let unwritten: Entry | undefined;
let pause: number | undefined;
/** The entry at which the browser was last seen. */
let writtenBorn: number | undefined;
/** What each of those entries should have become. */
const overdue = new Map<number, Entry>();

function asEntry(stored: unknown): Entry | null {
  const place = asPlace(stored);
  const { born = 0, typed = [], step } = Object(stored);
  return place && { ...place, born, typed, step };
}

/** The browser's current entry, if this page made it. */
function currentEntry(): Entry | null {
  return asEntry(history.state);
}

/**
 * The entry that Back or Forward has led to. If the user left one that was never written, it takes the
 * place of the last that was, so that Forward leads to what was on the screen.
 */
export function entryAfterMove(): Entry | null {
  if (unwritten && writtenBorn !== undefined) overdue.set(writtenBorn, unwritten);
  const own = currentEntry();
  const late = own && overdue.get(own.born);
  if (!late) return own;
  overdue.delete(own.born);
  return { ...late, born: own.born };
}

/** The entry of a page that is loading. The tab's own copy has what the history has not yet got. */
export function entryAtLoad(): Entry | null {
  const own = currentEntry();
  const latest = asEntry(ofTab.recall("entry"));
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
  writtenBorn = written?.born;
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
