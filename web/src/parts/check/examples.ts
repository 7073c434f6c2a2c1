// Outputs with the mistakes that programs for queens often make.

import type { Fields } from "../../state/address.ts";

const NO_OPTIONS: Fields = {
  problem: undefined,
  all: undefined,
  stars: undefined,
  pieces: undefined,
  torus: undefined,
  base: undefined,
  format: undefined,
};

const OWN_FIELDS: Record<string, Fields> = {
  "A forgotten diagonal": { answer: "[0, 2, 4, 1, 5, 3]\n[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 3, 0]" },
  "A missing solution": { answer: "1 3 5 0 2 4\n2 5 1 4 0 3\n4 2 0 5 3 1", problem: "6", all: "1" },
  "A wrong count": { answer: "96", problem: "8" },
  "All is right": {
    answer: '[[".Q..","...Q","Q...","..Q."],\n ["..Q.","Q...","...Q",".Q.."]]',
    all: "1",
  },
};

/** The field `example` names the one that is shown. */
export const EXAMPLES: Record<string, Fields> = Object.fromEntries(
  Object.entries(OWN_FIELDS).map(([example, own]) => [example, { ...NO_OPTIONS, ...own, example }]),
);

/** Takes away the options that an example set, and leaves those that the user has changed since. */
export function withoutExample(fields: Fields): Fields {
  const own = Object.entries(OWN_FIELDS[fields.example ?? ""] ?? {});
  const names = own.filter(([name, value]) => name !== "answer" && fields[name] === value);
  return { ...Object.fromEntries(names.map(([name]) => [name, undefined])), example: undefined };
}
