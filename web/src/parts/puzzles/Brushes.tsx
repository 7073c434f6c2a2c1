// The brushes of the editor, and what each does to a draft.

import type { VNode } from "preact";

import type { Painting, Puzzle } from "../../engine/questions.ts";
import { BLOCKED, filled, sidesOf, toggled, unlessBlank } from "../../grid.ts";
import { Choice, type Option } from "../../ui/controls.tsx";
import { PieceIcon } from "../../ui/Picture.tsx";
import { nounOf, STAR } from "./puzzle.ts";

/** The brushes that are no regions, each with its mark. The others go by their letters. */
const GIVEN: Record<string, string> = { star: STAR, block: BLOCKED };

export function isRegion(brush: string): boolean {
  return !(brush in GIVEN);
}

/** The given marks, after a press with one of their brushes. */
export function givenAfter({ regions, given }: Puzzle, square: number, brush: string): string {
  return unlessBlank(toggled(given || filled(...sidesOf(regions)), square, GIVEN[brush] ?? STAR));
}

interface BrushesProps {
  draft: Puzzle;
  brushes: Painting["brushes"];
  value: string;
  onChange: (brush: string) => void;
}

export function Brushes({ draft, brushes, value, onChange }: BrushesProps): VNode {
  const regions = brushes.map(({ letter, name, colour }) => ({
    value: letter,
    label: `Region ${name}`,
    icon: (
      <b class="swatch" style={{ background: colour }}>
        {name}
      </b>
    ),
  }));
  const options: Option[] = [
    ...regions,
    {
      value: "star",
      label: `Given ${nounOf(draft)}`,
      icon: <PieceIcon name={nounOf(draft)} side="white" />,
    },
    { value: "block", label: "Blocked square", icon: <span class="hatched" /> },
  ].map((option) => ({ ...option, isBare: true }));
  return (
    <div class="brushes">
      <Choice label="Brush" value={value} options={options} onChange={onChange} />
    </div>
  );
}
