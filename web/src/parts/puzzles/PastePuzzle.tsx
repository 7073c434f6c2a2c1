// Paste, for a puzzle as a text or as a screenshot.

import type { VNode } from "preact";

import type { Pixels } from "../../engine/files.ts";
import { basics } from "../../engine/library.ts";
import type { Paste as PastedText, PastedPuzzle } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import type { Fields } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { Select } from "../../ui/controls.tsx";
import { Paste, type Pasted } from "../../ui/Paste.tsx";
import { range } from "../../words.ts";
import { adopt, opening } from "./games.ts";

interface PastePuzzleProps extends PartProps {
  /** Gives the fields that show it. */
  open: (pasted: PastedPuzzle) => Fields;
}

export function openAsGame({ puzzle, marks }: PastedPuzzle): Fields {
  adopt(puzzle, marks || undefined);
  return opening(puzzle);
}

export function PastePuzzle({ fields, change, open }: PastePuzzleProps): VNode {
  const stars = fields.textStars ?? "";
  const read = async (paste: PastedText, watch: Watch): Promise<Pasted> => {
    const pasted = await ask("readPuzzle", { ...paste, stars }, watch);
    return { fields: open(pasted), warnings: pasted.warnings };
  };
  const readPixels = async ({ rgba, ...sides }: Pixels, watch: Watch): Promise<Pasted> => {
    const pasted = await ask("readScreenshot", { ...sides, stars }, watch, rgba);
    return {
      fields: open(pasted),
      warnings: ["Paint corrects a misread square", ...pasted.warnings],
    };
  };
  return (
    <Paste
      fields={fields}
      change={change}
      title="Paste a puzzle or a screenshot"
      label="Rows of letters, numbers or colours, JSON or a puzz.link address"
      example={"AAAAB\nAAAAB\nCCDEE\nCCDEE\nCCEEE"}
      formats={basics.problemFormats}
      read={read}
      readPixels={readPixels}
    >
      <Select
        label="Its stars"
        blank="as stated"
        value={stars}
        options={range(1, 8)}
        onChange={(chosen) => change({ textStars: chosen || undefined }, "edit")}
      />
    </Paste>
  );
}
