// The part Puzzles: one is played or painted, or the saved games are listed.

import type { VNode } from "preact";

import { type Fields, isOn } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { draftOf, fieldsOfDraft } from "./draft.ts";
import { GameList } from "./GameList.tsx";
import { gameOn } from "./games.ts";
import { Paint } from "./Paint.tsx";
import { Play } from "./Play.tsx";
import { fieldsOf, puzzleOf } from "./puzzle.ts";

export function Puzzles(props: PartProps): VNode {
  if (props.fields.paint) return <Paint {...props} />;
  return isOn(props.fields.games) ? <GameList {...props} /> : <Play {...props} />;
}

/** The blank puzzle, to play. Only a draft that is no puzzle yet opens in the editor. */
export function linkFields(fields: Fields): Fields {
  const puzzle = fields.paint ? draftOf(fields) : puzzleOf(fields);
  return fields.paint && !gameOn(puzzle, "") ? fieldsOfDraft(puzzle) : fieldsOf(puzzle);
}
