// The page's state as an address, such as `#queens?board=8&heat=1`.

export const PARTS = ["queens", "captures", "puzzles", "check"] as const;
export type Part = (typeof PARTS)[number];

/** A field that is absent has its default. */
export type Fields = Readonly<Record<string, string | undefined>>;

export interface Place {
  part: Part;
  fields: Fields;
}

/** Browsers refuse addresses not much longer than this, once it is escaped. */
const LONGEST_FIELD = 50_000;

const escaped = (last: string): string => `%${last.charCodeAt(0).toString(16).toUpperCase()}`;
const fits = (value: string): boolean => value.length <= LONGEST_FIELD;

/** A switch, such as `torus=1`. */
export function isOn(value: string | undefined): boolean {
  return !/^(|0|false|no|off)$/i.test(value ?? "");
}

export function fitsAnAddress({ fields }: Place): boolean {
  return Object.values(fields).every((value) => fits(value ?? ""));
}

/** It leaves out any text that is too long, and says so in the field `cut`. */
export function addressOf(place: Place): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(place.fields)) {
    if (value === undefined) continue;
    if (fits(value)) query.set(name, value);
    else query.set("cut", "1");
  }
  // Slashes keep a board readable. Mail programs drop the punctuation that ends a link.
  const text = String(query)
    .replaceAll("%2F", "/")
    .replace(/[.*-]$/, escaped);
  return `#${place.part}${text && "?"}${text}`;
}

export function placeOf(address: string): Place | null {
  const [, part, query] = /^#(\w+)\??(.*)$/s.exec(address) ?? [];
  return asPlace({ part, fields: Object.fromEntries(new URLSearchParams(query)) });
}

/** What was stored as a place, if it still is one. */
export function asPlace(stored: unknown): Place | null {
  const { part: name, fields } = Object(stored);
  const part = PARTS.find((known) => known === name);
  const texts = Object.entries(Object(fields)).filter(([, value]) => typeof value === "string");
  return part ? { part, fields: Object.fromEntries(texts) as Fields } : null;
}

export function isSame(one: Place, other: Place): boolean {
  const names = Object.keys({ ...one.fields, ...other.fields });
  return one.part === other.part && names.every((name) => one.fields[name] === other.fields[name]);
}
