// Painting the regions of a puzzle, while the library says whether they make a good one.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { askNow } from "../../engine/library.ts";
import type { Painting, Puzzle } from "../../engine/questions.ts";
import { Refusal } from "../../engine/reply.ts";
import { filled, resized, sidesOf, unlessBlank, withCells } from "../../grid.ts";
import type { PartProps } from "../../state/history.ts";
import { current } from "../../state/steps.ts";
import { Board } from "../../ui/Board.tsx";
import { Button, Select } from "../../ui/controls.tsx";
import { BrokenLink, Layout } from "../../ui/Layout.tsx";
import { Notes } from "../../ui/Picture.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { Undo } from "../../ui/Undo.tsx";
import { range, sentence } from "../../words.ts";
import { AppraisalProgress, useAppraisal } from "./Appraisal.tsx";
import { Brushes, givenAfter, isRegion } from "./Brushes.tsx";
import { draftOf, strokesOn } from "./draft.ts";
import { adopt, gameOn, opening, savedGame, stepsOf } from "./games.ts";
import { Mends } from "./Mends.tsx";
import { PastePuzzle } from "./PastePuzzle.tsx";
import { keyOf, puzzleOf, solutionsIn } from "./puzzle.ts";
import { setTime, timeOf } from "./times.ts";

const FIRST_BRUSH = "A";

export function Paint(props: PartProps): VNode {
  const draft = draftOf(props.fields);
  const painting = askNow("painting", draft);
  if (painting instanceof Refusal) return <BrokenLink part="puzzles" refusal={painting} />;
  return <Editor {...props} draft={draft} painting={painting} />;
}

/** A draft that only corrects a few squares of an unfinished game goes on with its marks. */
function inheritedMarks(draft: Puzzle, puzzle: Puzzle): string | undefined {
  const marks = current(stepsOf(puzzle));
  const changed = [...draft.regions].filter((cell, index) => cell !== puzzle.regions[index]);
  const isCorrection =
    draft.regions.length === puzzle.regions.length && changed.length <= sidesOf(draft.regions)[0];
  const isUnfinished = gameOn(puzzle, marks)?.isSolved === false;
  return (isCorrection && isUnfinished && !savedGame(draft) && marks) || undefined;
}

interface EditorProps extends PartProps {
  draft: Puzzle;
  painting: Painting;
}

function Editor({ fields, change, draft, painting }: EditorProps): VNode {
  const { brushes, fault } = painting;
  const puzzle = puzzleOf(fields);
  const [size] = sidesOf(draft.regions);
  const { make, replace, undo, redo } = strokesOn(draft, change);
  const [chosen, setChosen] = useState(FIRST_BRUSH);
  const brushOf = (key: string): string | undefined =>
    brushes.find(({ letter }) => letter === key)?.letter;
  const brush = isRegion(chosen) ? (brushOf(chosen) ?? FIRST_BRUSH) : chosen;

  const appraisal = useAppraisal(draft, !fault);
  const { solutions, isUnique, grade } = appraisal;
  const found = solutions.value;
  const inPieces = painting.drawing.notes;
  const isSound = isUnique && inPieces.length === 0;
  const graded = grade.value ? `, and is ${grade.value}` : "";
  const verdict = fault ?? (found && `${isSound ? "✓ " : ""}It has ${solutionsIn(found)}${graded}`);
  const drawing = found?.drawing ?? painting.drawing;

  const paint = (squares: number[], letter: string, joinsLast = false): boolean =>
    make({ regions: withCells(draft.regions, squares, letter) }, joinsLast);
  const press = (square: number): void => {
    if (isRegion(brush)) paint([square], brush);
    else make({ given: givenAfter(draft, square, brush) });
  };
  const keyAction = (key: string): ((square: number) => void) | undefined => {
    const letter = brushOf(key) ?? brushOf(key.toUpperCase());
    return letter ? (square) => paint([square], letter) : undefined;
  };
  const resize = (side: number): void => {
    const given = unlessBlank(resized(draft.given, side, side));
    make({ regions: resized(draft.regions, side, side, FIRST_BRUSH), given });
    revealResult();
  };

  const open = (own: Puzzle): void => {
    change(opening(own));
    revealResult();
  };
  const play = (): void => {
    const marks = inheritedMarks(draft, puzzle);
    adopt(draft, marks);
    if (marks) setTime(keyOf(draft), { ...timeOf(keyOf(puzzle)), best: undefined });
    open(draft);
  };
  const cancel = (): void => {
    if (keyOf(draft) !== keyOf(puzzle) && !confirm("Throw this drawing away?")) return;
    // A link to the editor may also bring the marks of the game under it.
    if (fields.marks && !savedGame(puzzle) && gameOn(puzzle, fields.marks))
      adopt(puzzle, fields.marks);
    open(puzzle);
  };

  return (
    <Layout
      title="Paint a puzzle"
      besideTitle={
        <div class="row">
          <Undo undo={undo} redo={redo} />
        </div>
      }
      drawing={drawing}
      board={
        <Board
          drawing={drawing}
          onPress={press}
          keyAction={keyAction}
          onDrag={(squares, { joinsLast }) => isRegion(brush) && paint(squares, brush, joinsLast)}
        />
      }
      answer={
        <>
          <output aria-label="Standing">
            <strong class="headline">{verdict ? sentence(verdict) : "…"}</strong>
            <Notes notes={inPieces} />
          </output>
          <AppraisalProgress {...appraisal} />
        </>
      }
      toolRows={3}
      tools={
        <>
          <div class="row unbroken">
            <Button isMain isOff={!!fault} onClick={play}>
              Play it
            </Button>
            <Button onClick={cancel}>Cancel</Button>
            <Button onClick={() => make({ regions: filled(size, size, FIRST_BRUSH), given: "" })}>
              Clear
            </Button>
            <PastePuzzle
              fields={fields}
              change={change}
              open={(pasted) => replace(pasted.puzzle)}
            />
          </div>
          <Brushes draft={draft} brushes={brushes} value={brush} onChange={setChosen} />
        </>
      }
    >
      <p class="aside">
        Take a brush, and tap or drag over the squares. There are as many regions as rows.
      </p>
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
          onChange={(stars) => make({ stars }) && revealResult()}
        />
      </div>
      {found && !isSound && <Mends draft={draft} onMend={(regions) => make({ regions })} />}
    </Layout>
  );
}
