// Where each part was left. A tab has its own places, and a new tab starts from those last used.

import { asPlace, type Part, PARTS, type Place } from "./address.ts";
import { ofBrowser, ofTab } from "./storage.ts";

/** The fields that hold a text or a drawing of the user's. */
const WORK = ["answer", "problem", "text", "paint"];

export function whereLeft(part: Part): Place {
  return asPlace(ofTab.recall(part)) ?? asPlace(ofBrowser.recall(part)) ?? { part, fields: {} };
}

export function lastPlace(): Place {
  const last = ofBrowser.recall("last");
  return whereLeft(PARTS.find((part) => part === last) ?? "queens");
}

function replacesWork({ part, fields }: Place): boolean {
  const left = asPlace(ofBrowser.recall(part))?.fields ?? {};
  return WORK.some((name) => left[name] && left[name] !== fields[name]);
}

/** A mere visit does not replace the work that another tab has left. */
export function remember({ part, fields }: Place, after: "visit" | "change"): void {
  const place = { part, fields };
  if (after === "change" || !replacesWork(place)) ofBrowser.keep(part, place);
  ofBrowser.keep("last", part);
  ofTab.keep(part, place);
}
