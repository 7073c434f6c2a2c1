// The fields of the part Queens.

import type { Setup } from "../../engine/questions.ts";
import { filled, isBlank, sidesOf, withCells } from "../../grid.ts";
import { type Fields, isOn } from "../../state/address.ts";

export const MAX_SIDE = 32;

export function setupOf(fields: Fields): Setup {
  return {
    board: fields.board ?? "8",
    pieces: fields.pieces ?? "queen",
    torus: isOn(fields.torus),
  };
}

/** The fields for this grid. An empty one goes by its size, which makes a shorter link. */
export function withBoard(grid: string): Fields {
  const [rows, columns] = sidesOf(grid);
  const size = rows === columns ? `${rows}` : `${rows}x${columns}`;
  return { board: isBlank(grid) ? size : grid, solution: undefined };
}

/** What any change of the rules puts away. */
export const NOTHING_SHOWN: Fields = { solution: undefined, heat: undefined, watch: undefined };

const example = (board: string, pieces?: string, more?: Fields): Fields => ({
  ...NOTHING_SHOWN,
  board,
  pieces,
  torus: undefined,
  ...more,
});

const corners = [0, 1, 8, 9, 10, 19, 80, 89, 90, 91, 98, 99];

export const EXAMPLES: Record<string, Fields> = {
  "Eight queens": example("8"),
  "Two are given": example(withCells(filled(8, 8), [27, 33], "Q")),
  "Blocked corners": example(withCells(filled(10, 10), corners, "x"), undefined, { heat: "1" }),
  "A big count": example("19"),
  "The most knights": example("8", "knight=most", { solution: "1" }),
  "A mixed army": example("7", "king=2,queen=2,bishop=2,knight=1", { solution: "1" }),
  "On a torus": example("7", undefined, { torus: "1" }),
};
