// The part Puzzles: one is either played or painted.

import type { VNode } from "preact";

import { askNow } from "../../engine/library.ts";
import { Refusal } from "../../engine/reply.ts";
import type { PartProps } from "../../state/history.ts";
import { BrokenLink } from "../../ui/Layout.tsx";
import { useMoves } from "./moves.ts";
import { Paint } from "./Paint.tsx";
import { Play } from "./Play.tsx";
import { puzzleOf } from "./puzzle.ts";

export function Puzzles(props: PartProps): VNode {
  const { fields } = props;
  const puzzle = puzzleOf(fields);
  const moves = useMoves(puzzle, props);
  if (fields.paint) {
    const draft = { regions: fields.paint, stars: fields.paintStars ?? "1", given: "" };
    const painting = askNow("painting", draft);
    if (painting instanceof Refusal) return <BrokenLink part="puzzles" refusal={painting} />;
    return <Paint {...props} draft={draft} painting={painting} />;
  }
  const game = askNow("game", { puzzle, marks: moves.marks });
  if (game instanceof Refusal) return <BrokenLink part="puzzles" refusal={game} />;
  return <Play {...props} puzzle={puzzle} game={game} moves={moves} />;
}
