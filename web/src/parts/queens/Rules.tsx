// The size of the board, its edges and its pieces.

import type { VNode } from "preact";

import type { QueensBoard, Setup } from "../../engine/questions.ts";
import { FREE, resized, sidesOf } from "../../grid.ts";
import type { Fields } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { Button, Drawer, Fault, Select, TextField, Tick } from "../../ui/controls.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { range } from "../../words.ts";
import { MAX_SIDE, NOTHING_SHOWN, withBoard } from "./setup.ts";

/** A bare name asks for as many as the shorter side is long. */
const ARMIES = [
  "queen",
  "rook",
  "bishop",
  "knight",
  "king",
  "amazon",
  "semiqueen",
  "nightrider",
  "amazonrider",
  "bishop=most",
  "knight=most",
  "king=most",
];

export const CLASSIC_ONLY = "The heat map and the replay are for n queens on a flat n × n board.";

interface RulesProps extends PartProps {
  setup: Setup;
  drawn: QueensBoard;
}

const sized = (grid: string, rows: number, columns: number): Fields => ({
  ...NOTHING_SHOWN,
  ...withBoard(resized(grid, rows, columns)),
});

export function SizeStepper({ drawn: { grid }, change }: RulesProps): VNode {
  const [rows, columns] = sidesOf(grid);
  const grow = (by: number): void => change(sized(grid, rows + by, columns + by));
  return (
    <div role="group" aria-label="Size" class="stepper">
      <Button label="Smaller board" isOff={Math.min(rows, columns) === 1} onClick={() => grow(-1)}>
        −
      </Button>
      <output>{rows === columns ? `n = ${rows}` : `${rows} × ${columns}`}</output>
      <Button
        label="Larger board"
        isOff={Math.max(rows, columns) === MAX_SIDE}
        onClick={() => grow(1)}
      >
        +
      </Button>
    </div>
  );
}

export function Rules({ setup, drawn, change }: RulesProps): VNode {
  const [rows, columns] = sidesOf(drawn.grid);
  const sides = range(1, MAX_SIDE);
  const choose = (fields: Fields): void => {
    change({ ...NOTHING_SHOWN, ...fields });
    revealResult();
  };
  const withoutPieces = withBoard(drawn.grid.replace(/[A-Z]/g, FREE));
  return (
    <Drawer title="Other pieces and boards" isInUse={!drawn.isClassic}>
      <p class="aside">{CLASSIC_ONLY}</p>
      <div class="row">
        <Select
          label="Rows"
          value={String(rows)}
          options={sides}
          onChange={(value) => choose(sized(drawn.grid, Number(value), columns))}
        />
        <Select
          label="Columns"
          value={String(columns)}
          options={sides}
          onChange={(value) => choose(sized(drawn.grid, rows, Number(value)))}
        />
        <Select
          label="One kind"
          blank="choose"
          value={ARMIES.includes(setup.pieces) ? setup.pieces : ""}
          options={ARMIES}
          onChange={(pieces) => pieces && choose({ ...withoutPieces, pieces })}
        />
      </div>
      <Tick
        label="Torus: opposite edges are joined"
        isOn={setup.torus}
        onChange={(isOn) => choose({ torus: isOn ? "1" : undefined })}
      />
      <TextField
        label="Pieces, each with a number, any or most"
        example="king=2,queen=2,knight=any"
        value={setup.pieces}
        onEnter={revealResult}
        faultId={drawn.piecesFault ? "pieces-fault" : undefined}
        // Back returns to each text that named pieces, and to none that was refused.
        onInput={(pieces) =>
          change({ ...NOTHING_SHOWN, pieces }, drawn.piecesFault ? "edit" : "step")
        }
      />
      <Fault id="pieces-fault" message={drawn.piecesFault} />
    </Drawer>
  );
}
