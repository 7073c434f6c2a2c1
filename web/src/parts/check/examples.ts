// Outputs with the mistakes that programs for queens often make.

import type { Fields } from "../../state/address.ts";

const example = (answer: string, more?: Fields): Fields => ({
  problem: undefined,
  all: undefined,
  stars: undefined,
  pieces: undefined,
  torus: undefined,
  base: undefined,
  format: undefined,
  answer,
  ...more,
});

export const EXAMPLES: Record<string, Fields> = {
  "A forgotten diagonal": example("[0, 2, 4, 1, 5, 3]\n[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 3, 0]"),
  "A missing solution": example("1 3 5 0 2 4\n2 5 1 4 0 3\n4 2 0 5 3 1", {
    problem: "6",
    all: "1",
  }),
  "A wrong count": example("96", { problem: "8" }),
  "All is right": example('[[".Q..","...Q","Q...","..Q."],\n ["..Q.","Q...","...Q",".Q.."]]', {
    all: "1",
  }),
};
