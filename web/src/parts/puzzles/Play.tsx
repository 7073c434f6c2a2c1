// Playing a region puzzle, with hints.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Game, Hint, Puzzle } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { BLOCKED as CROSS, cellAt, filled, FREE, toggled, withCells } from "../../grid.ts";
import type { PartProps } from "../../state/history.ts";
import { faultOf, useJob } from "../../state/job.ts";
import { Board } from "../../ui/Board.tsx";
import { Button, Choice, type Option } from "../../ui/controls.tsx";
import { Layout } from "../../ui/Layout.tsx";
import { Legend, Notes, PieceIcon, Shapes } from "../../ui/Picture.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { capitalised, counted, sentence } from "../../words.ts";
import type { Moves } from "./moves.ts";
import { NewPuzzle } from "./NewPuzzle.tsx";
import { nounOf, ruleOf } from "./puzzle.ts";

const STAR = "Q";
const KEYS = new Map(
  Object.entries({ q: STAR, s: STAR, "*": STAR, x: CROSS, delete: FREE, backspace: FREE }),
);

interface PlayProps extends PartProps {
  puzzle: Puzzle;
  game: Game;
  moves: Moves;
}

function useUndoKeys({ undo, redo }: Moves): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping = (event.target as Element).matches("textarea, [type=text]");
      if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
}

function taken(grid: string, { place, remove, wrong }: Hint): string {
  return withCells(withCells(withCells(grid, place, STAR), remove, CROSS), wrong, FREE);
}

export function Play(props: PlayProps): VNode {
  const { fields, change, puzzle, game, moves } = props;
  const { marks, make, undo, redo } = moves;
  const [size, noun] = [game.drawing.rows.length, nounOf(puzzle)];
  const [tool, setTool] = useState(STAR);
  useUndoKeys(moves);

  const grade = useJob<string>(puzzle, (watch) => ask("grade", puzzle, watch));
  const findHint = (watch: Watch): Promise<Hint> => ask("hint", { puzzle, marks }, watch);
  const hint = useJob([puzzle, marks], !!fields.hint && findHint);
  const drawing = hint.value?.drawing ?? game.drawing;

  const grid = marks || filled(size, size);
  const afterHint = hint.value ? taken(grid, hint.value) : grid;
  const advance = (): void =>
    afterHint === grid ? change({ hint: "1" }, "edit") : make(afterHint);
  const put = (mark: string) => (square: number) =>
    game.fixed.includes(square) || make(toggled(grid, square, mark));
  const keyAction = (key: string): ((square: number) => void) | undefined => {
    const mark = KEYS.get(key.toLowerCase());
    return mark ? put(mark) : undefined;
  };
  const dragHasCrossed = useRef(false);
  const crossOut = (squares: number[], isFirst: boolean): void => {
    const free = squares.filter((at) => cellAt(grid, at) === FREE && !game.fixed.includes(at));
    const joinsLast = !isFirst && dragHasCrossed.current;
    make(withCells(grid, free, CROSS), joinsLast);
    dragHasCrossed.current = joinsLast || free.length > 0;
  };

  const tools: Option[] = [
    { value: STAR, label: capitalised(noun), icon: <PieceIcon name={noun} /> },
    { value: CROSS, label: "Cross", icon: <span class="cross" /> },
  ];
  const flaw = faultOf(grade)?.message;
  const title = `${size} × ${size}, ${counted(puzzle.stars, noun)} each`;
  return (
    <Layout
      title={grade.value ? `${title}: ${grade.value}` : title}
      lead={ruleOf(puzzle)}
      board={
        <Board
          drawing={drawing}
          onPress={put(tool)}
          onOtherPress={put(CROSS)}
          keyAction={keyAction}
          onDrag={crossOut}
        />
      }
      legend={<Legend entries={drawing.legend} />}
      tools={
        <div class="row">
          <Choice label="Tool" value={tool} options={tools} onChange={setTool} />
          <Button isOff={!undo} onClick={() => undo?.()}>
            Undo
          </Button>
          <Button label="Redo" isOff={!redo} onClick={() => redo?.()}>
            ↷
          </Button>
        </div>
      }
    >
      <section class={game.isSolved ? "card stack success" : "card stack"} aria-label="The game">
        <output aria-label="Standing">
          <strong class="headline">
            {game.isSolved ? "✓ Solved!" : `${game.placed} of ${counted(game.wanted, noun)} placed`}
          </strong>
          <Notes notes={[...game.drawing.notes, ...(flaw ? [sentence(flaw)] : [])]} />
        </output>
        <output aria-label="Hint" class="hint">
          {hint.value?.message}
        </output>
        <Progress job={hint} doing="Thinking" />
        <div class="row">
          <Button isMain isOff={game.isSolved} onClick={advance}>
            {afterHint === grid ? "Hint" : "Do it"}
          </Button>
          {fields.hint && (
            <Button onClick={() => change({ hint: undefined }, "edit")}>Hide it</Button>
          )}
          <Button isOff={!marks} onClick={() => make("")}>
            Clear
          </Button>
          <Button onClick={() => print()}>Print</Button>
        </div>
        <Progress job={grade} doing="Grading" hidesFault />
      </section>
      <NewPuzzle {...props} />
      <figure class="sheet">
        <figcaption>{ruleOf(puzzle)}</figcaption>
        <Shapes shapes={game.blank.shapes} rows={size} columns={size} />
      </figure>
    </Layout>
  );
}
