// Keeps the state in step with the browser's history, and remembers where each part was left.

import { useLayoutEffect, useState } from "preact/hooks";

import { addressOf, type Fields, type Part, type Place, placeOf } from "./address.ts";
import { keep, recall } from "./storage.ts";

/** A `step` is one that Back undoes. An `edit`, such as a typed letter, only mends the address. */
export type Change = (fields: Fields, how?: "step" | "edit") => void;

export interface PartProps {
  fields: Fields;
  change: Change;
}

/** Browsers ignore a page that rewrites its address much more often than this. */
const EDIT_MILLISECONDS = 120;

let place = found();
let onMove: ((place: Place) => void) | undefined;
let pause: number | undefined;
let isUnwritten = false;

/** The entry's state is the whole address, with the texts that are too long to show in it. */
function found(): Place {
  const last = location.hash === "" ? placeOf(recall("last")) : null;
  return placeOf(history.state) ?? placeOf(location.hash) ?? last ?? { part: "queens", fields: {} };
}

function remember(): void {
  const whole = addressOf(place, true);
  keep("last", whole);
  keep(place.part, whole);
}

function write(method: "pushState" | "replaceState"): void {
  isUnwritten = false;
  try {
    history[method](addressOf(place, true), "", addressOf(place));
  } catch {
    // The browser has had too much or too many. The page still has the state.
  }
}

function writeEdits(): void {
  pause = undefined;
  if (!isUnwritten) return;
  write("replaceState");
  pause = window.setTimeout(writeEdits, EDIT_MILLISECONDS);
}

export function go(next: Place, how: "step" | "edit" = "step"): void {
  if (addressOf(next, true) === addressOf(place, true)) return;
  if (how === "step" && isUnwritten) write("replaceState");
  place = next;
  isUnwritten = true;
  if (how === "step") write("pushState");
  else if (pause === undefined) writeEdits();
  remember();
  onMove?.(place);
}

export const change: Change = (fields, how) =>
  go({ ...place, fields: { ...place.fields, cut: undefined, ...fields } }, how);

export function whereLeft(part: Part): Place {
  return part === place.part ? place : (placeOf(recall(part)) ?? { part, fields: {} });
}

export function usePlace(): Place {
  const [shown, setShown] = useState(place);
  useLayoutEffect(() => {
    onMove = setShown;
    const arrive = (): void => {
      place = found();
      write("replaceState");
      remember();
      setShown(place);
    };
    arrive();
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, []);
  return shown;
}
