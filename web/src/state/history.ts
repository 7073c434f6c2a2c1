// Keeps the state in step with the browser's history, and remembers where each part was left.

import { useLayoutEffect, useState } from "preact/hooks";

import {
  addressOf,
  asPlace,
  type Fields,
  isSame,
  type Part,
  type Place,
  placeOf,
} from "./address.ts";
import { keep, recall } from "./storage.ts";

/** A `step` is one that Back undoes. An `edit`, such as a typed letter, only mends the address. */
export type Change = (fields: Fields, how?: "step" | "edit") => void;

export interface PartProps {
  fields: Fields;
  change: Change;
}

/** Browsers ignore a page that rewrites its address much more often than this. */
const EDIT_MILLISECONDS = 120;

/** Whether the state is that of a link just opened, and not one that this page made. */
export let isFromLink = false;
let place = found();
let onMove: ((place: Place) => void) | undefined;
let pause: number | undefined;
let isUnwritten = false;

/** An entry's state is the whole place, with the texts that are too long for its address. */
function found(): Place {
  const [own, linked] = [asPlace(history.state), placeOf(location.hash)];
  const last = location.hash === "" ? asPlace(recall(String(recall("last")))) : null;
  isFromLink = !own && !!linked;
  return own ?? linked ?? last ?? { part: "queens", fields: {} };
}

function remember(): void {
  keep("last", place.part);
  keep(place.part, place);
}

function write(method: "pushState" | "replaceState"): void {
  isUnwritten = false;
  try {
    history[method](place, "", addressOf(place));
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
  if (isSame(next, place)) return;
  if (how === "step" && isUnwritten) write("replaceState");
  place = next;
  isFromLink = false;
  isUnwritten = true;
  if (how === "step") write("pushState");
  else if (pause === undefined) writeEdits();
  remember();
  onMove?.(place);
}

export const change: Change = (fields, how) =>
  go({ ...place, fields: { ...place.fields, cut: undefined, ...fields } }, how);

export function whereLeft(part: Part): Place {
  return part === place.part ? place : (asPlace(recall(part)) ?? { part, fields: {} });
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
