// The ways to another puzzle: the generator, a paste, the brush, a saved game or an example.

import type { VNode } from "preact";

import type { Puzzle, Wish } from "../../engine/questions.ts";
import type { PartProps } from "../../state/history.ts";
import { Button, Examples, Select } from "../../ui/controls.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { range } from "../../words.ts";
import { startPainting } from "./draft.ts";
import { opening } from "./games.ts";
import { openAsGame, PastePuzzle } from "./PastePuzzle.tsx";
import { EXAMPLES } from "./puzzle.ts";

const GRADES = ["easy", "medium", "hard", "expert"];

interface NewPuzzleProps extends PartProps {
  puzzle: Puzzle;
  generate: (wish: Wish) => void;
}

export function NewPuzzle(props: NewPuzzleProps): VNode {
  const { fields, change, puzzle, generate } = props;
  const { newSize = "8", newStars = "1", newGrade = "" } = fields;
  const setting = (name: string) => (value: string) =>
    change({ [name]: value || undefined }, "edit");

  const paint = (): void => {
    change(startPainting(puzzle));
    revealResult();
  };

  return (
    <>
      <section class="stack">
        <h2>Another puzzle</h2>
        <div class="row">
          <PastePuzzle fields={fields} change={change} open={openAsGame} />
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
