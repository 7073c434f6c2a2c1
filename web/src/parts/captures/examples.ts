// Positions to start from, each with what it is meant to show.

import type { Fields } from "../../state/address.ts";

export const FIRST = { fen: "8/3p4/8/pp1R1pB1/8/3B4/3p4/8 w - - 0 1", show: "rook" };

export const EXAMPLES: Record<string, Fields> = {
  "Rook and pawns": FIRST,
  "A crowded square": {
    fen: "rn3rk1/ppp2ppp/8/2bp2q1/4n3/1BN2Q2/PPPP2PP/R1B1KR2 b - - 0 1",
    show: "f7",
  },
  "Two pins": { fen: "4k3/4r3/2n5/1B6/8/8/4N3/4K3 w - - 0 1", show: "threats" },
  "En passant": { fen: "4k3/8/8/3pP3/8/8/8/3QK3 w - d6 0 1", show: "captures" },
  "The start": { fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", show: "f3" },
};

export const EMPTY = "8/8/8/8/8/8/8/8 w - - 0 1";
