// The ways to another puzzle: the generator, a paste, the brush, a saved game or an example.

import type { VNode } from "preact";

import type { Pixels } from "../../engine/files.ts";
import { basics } from "../../engine/library.ts";
import type { Paste as PastedText, PastedPuzzle, Puzzle, Wish } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import type { PartProps } from "../../state/history.ts";
import { Button, Examples, Select } from "../../ui/controls.tsx";
import { Paste, type Pasted } from "../../ui/Paste.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { range } from "../../words.ts";
import { startPainting } from "./draft.ts";
import { adopt, opening } from "./games.ts";
import { EXAMPLES } from "./puzzle.ts";

const GRADES = ["easy", "medium", "hard", "expert"];

interface NewPuzzleProps extends PartProps {
  puzzle: Puzzle;
  generate: (wish: Wish) => void;
}

function asPasted({ puzzle, marks, warnings }: PastedPuzzle, ...more: string[]): Pasted {
  adopt(puzzle, marks || undefined);
  return { fields: opening(puzzle), warnings: [...warnings, ...more] };
}

export function NewPuzzle(props: NewPuzzleProps): VNode {
  const { fields, change, puzzle, generate } = props;
  const { newSize = "8", newStars = "1", newGrade = "", textStars: stars = "" } = fields;
  const setting = (name: string) => (value: string) =>
    change({ [name]: value || undefined }, "edit");

  const read = async (paste: PastedText, watch: Watch): Promise<Pasted> =>
    asPasted(await ask("readPuzzle", { ...paste, stars }, watch));
  const readPixels = async ({ rgba, ...sides }: Pixels, watch: Watch): Promise<Pasted> => {
    const pasted = await ask("readScreenshot", { ...sides, stars }, watch, rgba);
    return asPasted(pasted, "if a square was misread, mend it under Paint");
  };
  const paint = (): void => {
    change(startPainting(puzzle));
    revealResult();
  };

  return (
    <>
      <section class="stack">
        <h2>Another puzzle</h2>
        <div class="row">
          <Paste
            {...props}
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
              onChange={setting("textStars")}
            />
          </Paste>
          <Button onClick={paint}>Paint</Button>
          <Button onClick={() => change({ games: "1" }, "screen")}>My games</Button>
        </div>
        <div class="row">
          <Select
            label="Size"
            value={newSize}
            options={range(4, 16)}
            onChange={setting("newSize")}
          />
          <Select
            label="Stars"
            value={newStars}
            options={range(1, 3)}
            onChange={setting("newStars")}
          />
          <Select
            label="Grade"
            blank="any"
            value={newGrade}
            options={GRADES}
            onChange={setting("newGrade")}
          />
          <Button
            onClick={() =>
              generate({ size: Number(newSize), stars: Number(newStars), grade: newGrade })
            }
          >
            Generate
          </Button>
        </div>
      </section>
      <Examples examples={EXAMPLES} onChoose={(example) => change(opening(example))} />
    </>
  );
}
