// Playing a region puzzle, with hints and a clock.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { askNow } from "../../engine/library.ts";
import type { Game, Hint, Marked, Wish } from "../../engine/questions.ts";
import { Refusal } from "../../engine/reply.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { BLOCKED as CROSS, filled, FREE, withCells } from "../../grid.ts";
import { isOn } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { useJob } from "../../state/job.ts";
import { ofBrowser, useStored } from "../../state/storage.ts";
import { Button, Fault, Tick } from "../../ui/controls.tsx";
import { CopyLink } from "../../ui/CopyLink.tsx";
import { BrokenLink, Layout } from "../../ui/Layout.tsx";
import { Notes, Picture } from "../../ui/Picture.tsx";
import { printPage } from "../../ui/print.ts";
import { Progress } from "../../ui/Progress.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { Undo } from "../../ui/Undo.tsx";
import { AppraisalProgress, useAppraisal } from "./Appraisal.tsx";
import { Clock } from "./Clock.tsx";
import { Finish } from "./Finish.tsx";
import { GameBoard } from "./GameBoard.tsx";
import { isUnsaved, opening } from "./games.ts";
import { type Moves, useMoves } from "./moves.ts";
import { NewPuzzle } from "./NewPuzzle.tsx";
import {
  fieldsOf,
  keyOf,
  nounOf,
  placedOn,
  puzzleOf,
  ruleOf,
  solutionsIn,
  STAR,
  titleOf,
} from "./puzzle.ts";
import { setTime, usePause } from "./times.ts";

const UNSAVED = "this browser does not let the page save, so keep a link with your marks";

export function Play(props: PartProps): VNode {
  const puzzle = puzzleOf(props.fields);
  const moves = useMoves(puzzle, props);
  const marked = { puzzle, marks: moves.marks, hasAutoCrosses: useStored("autoCrosses") === true };
  const game = askNow("game", marked);
  if (game instanceof Refusal) return <BrokenLink part="puzzles" refusal={game} />;
  return <Playing {...props} marked={marked} game={game} moves={moves} />;
}

interface PlayingProps extends PartProps {
  marked: Marked;
  game: Game;
  moves: Moves;
}

function taken(grid: string, { place, remove, wrong }: Hint): string {
  return withCells(withCells(withCells(grid, place, STAR), remove, CROSS), wrong, FREE);
}

function Playing(props: PlayingProps): VNode {
  const { fields, change, marked, game, moves } = props;
  const { puzzle, marks, hasAutoCrosses } = marked;
  const key = keyOf(puzzle);
  const size = game.drawing.rows.length;
  const { isSolved } = game;
  const [wasPaused, setPaused] = usePause(key);
  const isPaused = wasPaused && moves.isStarted && !isSolved;

  const appraisal = useAppraisal(puzzle);
  const { solutions, isUnique, grade } = appraisal;
  const showsHint = isOn(fields.hint) && !isSolved && !isPaused;
  const hint = useJob(marked, showsHint && ((watch: Watch) => ask("hint", marked, watch)));
  useLayoutEffect(() => void (showsHint && setTime(key, { hasHints: true })), [key, showsHint]);
  const drawing = hint.value?.drawing ?? game.drawing;

  const generating = useJob<void>(key);
  const generate = (wish: Wish): void => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    generating.start(async (watch) =>
      change(opening(await ask("generate", { ...wish, seed }, watch))),
    );
    revealResult();
  };
  const printing = useJob<void>(key);
  const print = (): void => {
    printing.start(async (watch) => printPage(await ask("booklet", puzzle, watch)));
    revealResult();
  };

  const grid = marks || filled(size, size);
  const afterHint = hint.value ? taken(grid, hint.value) : grid;
  const advance = (): void => {
    if (afterHint === grid) change({ hint: "1" }, "edit");
    else moves.make((latest) => (latest === grid ? afterHint : latest));
  };

  const board = isPaused ? (
    <Picture drawing={{ ...drawing, shapes: "" }}>
      <div class="cover">
        <Button isMain onClick={() => setPaused(false)}>
          Resume
        </Button>
      </div>
    </Picture>
  ) : (
    <GameBoard drawing={drawing} game={game} make={moves.make} />
  );
  const standing = isSolved ? "✓ Solved!" : isPaused ? "Paused" : placedOn(game, puzzle);
  return (
    <Layout
      title={grade.value ? `${titleOf(puzzle)}: ${grade.value}` : titleOf(puzzle)}
      besideTitle={
        <Clock
          game={key}
          isStarted={moves.isStarted}
          isSolved={isSolved}
          isPaused={isPaused}
          onPause={setPaused}
        />
      }
      lead={`${ruleOf(puzzle)} Tap for a cross, and again for a ${nounOf(puzzle)}.`}
      isSolved={isSolved}
      drawing={drawing}
      board={board}
      answer={
        <>
          <Progress job={generating} doing="Generating" />
          <Progress job={printing} doing="Preparing the page" />
          <Progress job={hint} doing="Thinking" />
          <output aria-label="Hint" class="hint">
            {hint.value?.message}
          </output>
          {hint.value && (
            <div class="dismiss">
              <Button onClick={() => change({ hint: undefined }, "edit")}>Hide the hint</Button>
            </div>
          )}
          <output aria-label="Standing">
            <strong class="headline">{standing}</strong>
            <Notes notes={game.drawing.notes} />
          </output>
          {isSolved && (
            <Finish
              game={key}
              onNext={() =>
                generate({ size, stars: Number(puzzle.stars), grade: grade.value ?? "" })
              }
              onRestart={moves.restart}
            />
          )}
          <Fault message={isUnsaved ? UNSAVED : null} />
          <output aria-label="Solutions" class={isUnique ? "aside" : "warning"}>
            {solutions.value && `This puzzle has ${solutionsIn(solutions.value)}.`}
          </output>
          <AppraisalProgress {...appraisal} />
        </>
      }
      toolRows={1}
      tools={
        <>
          <div class="row">
            <Button isMain isOff={isSolved || isPaused} onClick={advance}>
              {afterHint === grid ? "Hint" : "Do it"}
            </Button>
            <Undo
              undo={isPaused ? undefined : moves.undo}
              redo={isPaused ? undefined : moves.redo}
            />
            <Button isOff={!marks || isSolved || isPaused} onClick={() => moves.make(() => "")}>
              Clear
            </Button>
          </div>
          <Tick
            label="Automatic crosses"
            isOn={hasAutoCrosses}
            onChange={(wanted) => ofBrowser.keep("autoCrosses", wanted)}
          />
        </>
      }
    >
      <NewPuzzle {...props} puzzle={puzzle} generate={generate} />
      <div class="row">
        <Button onClick={print}>Print</Button>
        <CopyLink
          label="Copy link with my marks"
          place={() => ({
            part: "puzzles",
            fields: { ...fieldsOf(puzzle), marks: marks || undefined },
          })}
        />
      </div>
    </Layout>
  );
}
