// The part Captures: a chess position, and what can take what in it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { askNow, basics } from "../../engine/library.ts";
import type { ChessChange, Paste as PastedText } from "../../engine/questions.ts";
import { Refusal } from "../../engine/reply.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import type { PartProps } from "../../state/history.ts";
import { Board, nameOf } from "../../ui/Board.tsx";
import { Button, Choice, Examples, Fault, type Option } from "../../ui/controls.tsx";
import { BrokenLink, Layout } from "../../ui/Layout.tsx";
import { Paste, type Pasted } from "../../ui/Paste.tsx";
import { Notes, PieceIcon } from "../../ui/Picture.tsx";
import { capitalised, sentence } from "../../words.ts";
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

/** With no `show`, the position decides which question it is asked. */
async function read(paste: PastedText, watch: Watch): Promise<Pasted> {
  const { fen, warnings } = await ask("readChess", paste, watch);
  return { fields: { fen, show: undefined }, warnings };
}

export function Captures(props: PartProps): VNode {
  const { fields, change } = props;
  const fen = fields.fen ?? FIRST.fen;
  const [tool, setTool] = useState("inspect");
  const drawn = askNow("chessBoard", { fen, show: fields.show });
  if (drawn instanceof Refusal) return <BrokenLink part="captures" refusal={drawn} />;
  const { show, drawing, fault, notes, isWhitesTurn } = drawn;

  const edit = (wanted: ChessChange): void => {
    const changed = askNow("changeChess", { fen, change: wanted });
    if (!(changed instanceof Refusal)) change({ fen: changed, show });
  };
  const put = (piece: string | null) => (square: number) =>
    edit({ square: nameOf(drawing, square), piece });
  const inspect = (square: number): void => change({ show: nameOf(drawing, square) });
  const keyAction = (key: string): ((square: number) => void) | undefined => {
    if (["Delete", "Backspace"].includes(key)) return put(null);
    return PIECES.some(({ value }) => value === key) ? put(key) : undefined;
  };

  return (
    <Layout
      title="What can capture what"
      besideTitle={
        <Paste
          {...props}
          title="Paste a board"
          label="FEN, a diagram, plain rows, JSON or a literal from your program"
          example="8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"
          formats={basics.positionFormats}
          read={read}
        />
      }
      drawing={drawing}
      board={
        <Board
          drawing={drawing}
          onPress={tool === "inspect" ? inspect : put(tool === "erase" ? null : tool)}
          onOtherPress={put(null)}
          keyAction={keyAction}
        />
      }
      answer={
        <>
          <output aria-label="Answer">
            <strong class="headline">{drawing.title}</strong>
            <Notes notes={[...notes.map(sentence), ...drawing.notes.filter(Boolean)]} />
          </output>
          <Fault message={fault} />
        </>
      }
      toolRows={3}
      tools={
        <>
          <Choice
            label="Question"
            value={show}
            options={QUESTIONS}
            onChange={(value) => change({ show: value })}
          />
          <div class="palette">
            <Choice label="Tool" value={tool} options={TOOLS} onChange={setTool} />
          </div>
          <div class="row unbroken">
            <Choice
              label="Side to move"
              value={isWhitesTurn ? "white" : "black"}
              options={TURNS}
              onChange={(side) => edit({ isWhitesTurn: side === "white" })}
            />
            <Button isOff={fen === EMPTY} onClick={() => change({ fen: EMPTY, show })}>
              Clear
            </Button>
          </div>
        </>
      }
    >
      <p class="aside">
        Choose a square to see its attackers and pins, or take a piece and set up a board.
      </p>
      <Examples examples={EXAMPLES} onChoose={change} />
      <p class="aside">
        FEN: <code>{fen}</code>
      </p>
    </Layout>
  );
}
