// Painting the regions of a puzzle, while the library says whether they make a good one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import type { Painting, Puzzle } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { filled, resized, withCells } from "../../grid.ts";
import type { PartProps } from "../../state/history.ts";
import { faultOf, useJob } from "../../state/job.ts";
import { Board } from "../../ui/Board.tsx";
import { Button, Choice, type Option, Select } from "../../ui/controls.tsx";
import { Layout } from "../../ui/Layout.tsx";
import { Legend, Shapes } from "../../ui/Picture.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { range, sentence } from "../../words.ts";
import { opening } from "./puzzle.ts";

const FIRST_BRUSH = "A";

interface PaintProps extends PartProps {
  draft: Puzzle;
  painting: Painting;
}

export function Paint({ change, draft, painting }: PaintProps): VNode {
  const { drawing, brushes, fault } = painting;
  const size = drawing.rows.length;
  const [chosen, setChosen] = useState(FIRST_BRUSH);
  const brushOf = (key: string): string | undefined =>
    brushes.find(({ letter }) => letter === key)?.letter;
  const brush = brushOf(chosen) ?? FIRST_BRUSH;

  const grade = useJob(draft, !fault && ((watch: Watch) => ask("grade", draft, watch)));
  const flaw = fault ?? faultOf(grade)?.message;
  const verdict = flaw ? sentence(flaw) : grade.value && `✓ One solution, graded ${grade.value}.`;

  const paint = (squares: number[], letter: string, isFirst = true): void =>
    change({ paint: withCells(draft.regions, squares, letter) }, isFirst ? "step" : "edit");
  const keyAction = (key: string): ((square: number) => void) | undefined => {
    const letter = brushOf(key) ?? brushOf(key.toUpperCase());
    return letter ? (square) => paint([square], letter) : undefined;
  };
  const resize = (side: number): void =>
    change({ paint: resized(draft.regions, side, side, FIRST_BRUSH) });

  const options: Option[] = brushes.map(({ letter, name, swatch }) => ({
    value: letter,
    label: `Region ${name}`,
    icon: (
      <span class="swatch">
        <Shapes shapes={swatch} />
        <b>{name}</b>
      </span>
    ),
    isBare: true,
  }));
  return (
    <Layout
      title="Paint a puzzle"
      lead="Take a brush, and click or drag over the squares. There are as many regions as rows."
      board={
        <Board
          drawing={drawing}
          onPress={(square) => paint([square], brush)}
          keyAction={keyAction}
          onDrag={(squares, isFirst) => paint(squares, brush, isFirst)}
          dragsByTouch
        />
      }
      legend={<Legend entries={drawing.legend} />}
      tools={<Choice label="Brush" value={brush} options={options} onChange={setChosen} />}
    >
      <section class="card stack" aria-label="The painting">
        <output aria-label="Standing" class="headline">
          {verdict ?? "…"}
        </output>
        <Progress job={grade} doing="Grading" hidesFault />
        <div class="row">
          <Select
            label="Size"
            value={String(size)}
            options={range(4, 32)}
            onChange={(side) => resize(Number(side))}
          />
          <Select
            label="Stars"
            value={draft.stars}
            options={range(1, 4)}
            onChange={(paintStars) => change({ paintStars })}
          />
          <Button onClick={() => change({ paint: filled(size, size, FIRST_BRUSH) })}>Clear</Button>
        </div>
        <div class="row">
          <Button isMain isOff={!!fault} onClick={() => change(opening(draft))}>
            Play it
          </Button>
          <Button onClick={() => change({ paint: undefined, paintStars: undefined })}>
            Cancel
          </Button>
        </div>
        <p class="aside">The browser's Back undoes a stroke.</p>
      </section>
    </Layout>
  );
}
