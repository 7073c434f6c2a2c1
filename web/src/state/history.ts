// Keeps the state in step with the browser's history.

import { useLayoutEffect, useState } from "preact/hooks";

import { type Fields, isSame, type Place, placeOf } from "./address.ts";
import { type Entry, entryAfterMove, entryAtLoad, flush, write } from "./entries.ts";
import { lastPlace, remember } from "./places.ts";

/**
 * Back undoes a `step`, and closes a `screen`. An `edit` only mends the address, and so does
 * `typing`, whose text Back never takes away.
 */
export type How = "step" | "screen" | "edit" | "typing";
export type Change = (fields: Fields, how?: How) => void;

export interface PartProps {
  fields: Fields;
  change: Change;
}

/** What brought the fields, until they change. A move through this page's history is neither. */
export let source: "link" | "reload" | undefined;
/** What the page has to say of the last change, until the next. */
export let remarks: string[] = [];
let entry = found(entryAtLoad(), 0);
source ??= "reload";
let onMove: ((place: Place) => void) | undefined;

function newEntry({ part, fields }: Place, after: number): Entry {
  return { part, fields, born: Math.max(Date.now(), after + 1), typed: [] };
}

function found(own: Entry | null, lastBorn: number): Entry {
  const linked = placeOf(location.hash);
  source = !own && linked ? "link" : undefined;
  const start: Place = location.hash === "" ? lastPlace() : { part: "queens", fields: {} };
  return own ?? newEntry(linked ?? start, lastBorn);
}

function show(next: Entry, after: "visit" | "change"): void {
  const when = next.born === entry.born && after === "change" ? "soon" : "now";
  entry = next;
  remarks = [];
  write(entry, when);
  remember(entry, after);
  onMove?.(entry);
}

/** Opens another part, or this one afresh. */
export function go(place: Place): void {
  if (isSame(place, entry)) return;
  flush();
  source = undefined;
  show(newEntry(place, entry.born), "visit");
}

export const change: Change = (changed, how = "step") => {
  const fields: Fields = { ...entry.fields, cut: undefined, ...changed };
  if (isSame({ ...entry, fields }, entry)) return;
  const kept = entry.typed.filter((name) => fields[name] === entry.fields[name]);
  const typed = [...new Set([...kept, ...(how === "typing" ? Object.keys(changed) : [])])];
  const isEdit = how === "edit" || how === "typing";
  if (!isEdit) flush();
  const step = { from: entry.born, changed: Object.keys(changed), isScreen: how === "screen" };
  const own = isEdit ? entry : { ...newEntry(entry, entry.born), step };
  source = undefined;
  show({ ...own, fields, typed }, "change");
};

/** Closes the screen that `field` opened, and leaves no entry that Back would open again. */
export function closeScreen(field: string): void {
  const isScreen = entry.step?.isScreen;
  entry = { ...entry, step: undefined };
  change({ [field]: undefined }, "edit");
  if (flush() && isScreen) history.back();
}

export function remark(notes: string[]): void {
  remarks = notes;
}

/** For a part that has stored what the fields brought, and must not do so again. */
export function forgetSource(): void {
  source = undefined;
}

/** Back undoes the step, and not the typing after it. Only a text that the step replaced returns. */
function withTypedTexts(earlier: Entry, left: Entry): Entry {
  if (earlier.part !== left.part || earlier.born >= left.born) return earlier;
  const { step } = left;
  const wasKept = (name: string): boolean =>
    step?.from === earlier.born && !step.changed.includes(name);
  const carried = left.typed.filter((name) => wasKept(name) || !earlier.fields[name]);
  const texts = Object.fromEntries(carried.map((name) => [name, left.fields[name]]));
  const typed = [...new Set([...earlier.typed, ...carried])];
  return { ...earlier, fields: { ...earlier.fields, ...texts }, typed };
}

export function usePlace(): Place {
  const [shown, setShown] = useState<Place>(entry);
  useLayoutEffect(() => {
    onMove = setShown;
    const arrive = (): void =>
      show(withTypedTexts(found(entryAfterMove(), entry.born), entry), "visit");
    show(entry, "visit");
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, []);
  return shown;
}
