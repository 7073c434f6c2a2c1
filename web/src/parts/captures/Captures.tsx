// The part Captures: a chess position, and what can take what in it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { askNow, basics } from "../../engine/library.ts";
import type { ChessChange, Paste } from "../../engine/questions.ts";
import { Refusal } from "../../engine/reply.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import type { PartProps } from "../../state/history.ts";
import { Board, nameOf } from "../../ui/Board.tsx";
import { Button, Choice, Examples, Fault, type Option } from "../../ui/controls.tsx";
import { BrokenLink, Layout } from "../../ui/Layout.tsx";
import { PasteBox } from "../../ui/PasteBox.tsx";
import { Legend, Notes, PieceIcon } from "../../ui/Picture.tsx";
import { capitalised } from "../../words.ts";
import { EMPTY, EXAMPLES, FIRST } from "./examples.ts";

const ROLES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

const PIECES: Option[] = ["white", "black"].flatMap((side) =>
  Object.entries(ROLES).map(([letter, role]) => ({
    value: side === "white" ? letter.toUpperCase() : letter,
    label: capitalised(`${side} ${role}`),
    icon: <PieceIcon name={role} side={side} />,
    isBare: true,
  })),
);

const TOOLS: Option[] = [
  { value: "inspect", label: "Inspect" },
  ...PIECES.slice(0, 6),
  { value: "erase", label: "Erase" },
  ...PIECES.slice(6),
];

const QUESTIONS: Option[] = [
  { value: "rook", label: "The rook" },
  { value: "captures", label: "All captures" },
  { value: "threats", label: "Threats and pins" },
];

const TURNS: Option[] = [
  { value: "white", label: "White to move" },
  { value: "black", label: "Black to move" },
];

export function Captures(props: PartProps): VNode {
  const { fields, change } = props;
  const [fen, show] = [fields.fen ?? FIRST.fen, fields.show ?? FIRST.show];
  const [tool, setTool] = useState("inspect");
  const drawn = askNow("chessBoard", { fen, show });
  if (drawn instanceof Refusal) return <BrokenLink part="captures" refusal={drawn} />;
  const { drawing, fault, isWhitesTurn } = drawn;

  const edit = (wanted: ChessChange): void => {
    const changed = askNow("changeChess", { fen, change: wanted });
    if (!(changed instanceof Refusal)) change({ fen: changed });
  };
  const put = (piece: string | null) => (square: number) =>
    edit({ square: nameOf(drawing, square), piece });
  const inspect = (square: number): void => change({ show: nameOf(drawing, square) });
  const keyAction = (key: string): ((square: number) => void) | undefined => {
    if (["Delete", "Backspace"].includes(key)) return put(null);
    return PIECES.some(({ value }) => value === key) ? put(key) : undefined;
  };
  const read = async (paste: Paste, watch: Watch): Promise<string[]> => {
    const pasted = await ask("readChess", paste, watch);
    change({ fen: pasted.fen, show: pasted.hasLoneRook ? "rook" : "captures" });
    return pasted.warnings;
  };

  return (
    <Layout
      title="What can capture what"
      lead="Choose a square to see its attackers and pins, or take a piece and set up a board."
      board={
        <Board
          drawing={drawing}
          onPress={tool === "inspect" ? inspect : put(tool === "erase" ? null : tool)}
          onOtherPress={put(null)}
          keyAction={keyAction}
        />
      }
      legend={<Legend entries={drawing.legend} />}
      tools={
        <div class="palette">
          <Choice label="Tool" value={tool} options={TOOLS} onChange={setTool} />
        </div>
      }
    >
      <section class="card stack" aria-label="Answers">
        <Choice
          label="Question"
          value={show}
          options={QUESTIONS}
          onChange={(value) => change({ show: value })}
        />
        <output aria-label="Answer">
          <strong class="headline">{drawing.title}</strong>
          <Notes notes={drawing.notes.filter(Boolean)} />
        </output>
        <Fault message={fault} />
        <div class="row">
          <Choice
            label="Side to move"
            value={isWhitesTurn ? "white" : "black"}
            options={TURNS}
            onChange={(side) => edit({ isWhitesTurn: side === "white" })}
          />
          <Button isOff={fen === EMPTY} onClick={() => change({ fen: EMPTY })}>
            Clear
          </Button>
        </div>
        <p class="aside">
          FEN: <code>{fen}</code>
        </p>
      </section>
      <Examples examples={EXAMPLES} onChoose={change} />
      <div>
        <PasteBox
          {...props}
          title="Paste a board"
          label="FEN, a diagram, plain rows, JSON or a literal from your program"
          example="8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"
          formats={basics.positionFormats}
          read={read}
        />
      </div>
    </Layout>
  );
}
