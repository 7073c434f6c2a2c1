// The ways to another puzzle: the generator, an example, a paste or the brush.

import type { VNode } from "preact";

import { basics } from "../../engine/library.ts";
import type { Paste, Puzzle } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import type { PartProps } from "../../state/history.ts";
import { useJob } from "../../state/job.ts";
import { Button, Examples, Select } from "../../ui/controls.tsx";
import { PasteBox } from "../../ui/PasteBox.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { range } from "../../words.ts";
import { EXAMPLES, opening } from "./puzzle.ts";

const GRADES = ["easy", "medium", "hard", "expert"];

export function NewPuzzle(props: PartProps & { puzzle: Puzzle }): VNode {
  const { fields, change, puzzle } = props;
  const { newSize = "8", newStars = "1", newGrade = "", textStars = "" } = fields;
  const generating = useJob<void>([puzzle, newSize, newStars, newGrade]);
  const setting = (name: string) => (value: string) =>
    change({ [name]: value || undefined }, "edit");

  const generate = async (watch: Watch): Promise<void> => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const wish = { size: Number(newSize), stars: Number(newStars), grade: newGrade, seed };
    change(opening(await ask("generate", wish, watch)));
  };
  const read = async (paste: Paste, watch: Watch): Promise<string[]> => {
    const pasted = await ask("readPuzzle", { ...paste, stars: textStars }, watch);
    change(opening(pasted.puzzle));
    return pasted.warnings;
  };

  return (
    <>
      <section class="stack">
        <h2>A new puzzle</h2>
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
          <Button onClick={() => generating.start(generate)}>Generate</Button>
          <Button onClick={() => change({ paint: puzzle.regions, paintStars: puzzle.stars })}>
            Paint
          </Button>
        </div>
        <Progress job={generating} doing="Generating" />
      </section>
      <Examples examples={EXAMPLES} onChoose={(example) => change(opening(example))} />
      <div>
        <PasteBox
          {...props}
          title="Paste a puzzle"
          label="Rows of letters, numbers or colours, JSON or a puzz.link address"
          example={"AAAAB\nAAAAB\nCCDEE\nCCDEE\nCCEEE"}
          formats={basics.problemFormats}
          read={read}
        >
          <Select
            label="Its stars"
            blank="as stated"
            value={textStars}
            options={range(1, 8)}
            onChange={setting("textStars")}
          />
        </PasteBox>
      </div>
    </>
  );
}
