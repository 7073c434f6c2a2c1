// The part Queens: a board to fill by hand, and what the library says of it.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { askNow, basics } from "../../engine/library.ts";
import type { Paste as PastedText, QueensBoard, Setup } from "../../engine/questions.ts";
import { Refusal } from "../../engine/reply.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { BLOCKED, filled, FREE, isBlank, sidesOf, toggled, withCells } from "../../grid.ts";
import { isOn } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { useJob } from "../../state/job.ts";
import { Board } from "../../ui/Board.tsx";
import { Button, Choice, Examples, type Option } from "../../ui/controls.tsx";
import { BrokenLink, Layout } from "../../ui/Layout.tsx";
import { Paste, type Pasted } from "../../ui/Paste.tsx";
import { Notes, PieceIcon } from "../../ui/Picture.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { capitalised, counted } from "../../words.ts";
import { Completions } from "./Completions.tsx";
import { heatMap, useCount, useMost } from "./counts.ts";
import { Replay } from "./Replay.tsx";
import { CLASSIC_ONLY, Rules, SizeStepper } from "./Rules.tsx";
import { EXAMPLES, NOTHING_SHOWN, setupOf, withBoard } from "./setup.ts";
import { caption, SolutionButtons, useSolution } from "./Solutions.tsx";

const MOST_NOTES = 3;

export function Queens(props: PartProps): VNode {
  const { board, pieces, torus } = setupOf(props.fields);
  const setup = useMemo(() => ({ board, pieces, torus }), [board, pieces, torus]);
  const drawn = useMemo(() => askNow("queensBoard", setup), [setup]);
  if (drawn instanceof Refusal) return <BrokenLink part="queens" refusal={drawn} />;
  return <Position {...props} setup={setup} drawn={drawn} />;
}

function toolsFor({ kinds }: QueensBoard): Option[] {
  const pieces = kinds.map(({ name, letter }) => ({
    value: letter,
    label: capitalised(name),
    icon: <PieceIcon name={name} />,
    isBare: kinds.length > 1,
  }));
  return [
    ...pieces,
    { value: BLOCKED, label: "Block", icon: <span class="hatched" />, isBare: kinds.length > 1 },
  ];
}

function titleOf({ title, isClassic, drawing }: QueensBoard): string {
  if (isClassic) return counted(drawing.rows.length, "queen");
  return capitalised(title ?? "other pieces").replace(" x ", " × ");
}

/** The rulers show what the numbers count from. */
function inBrief(notes: string[]): string[] {
  const first = notes.slice(0, MOST_NOTES).map((note) => note.replace(", counting from 0", ""));
  const others = notes.length - MOST_NOTES;
  return others > 0 ? [...first, `The board also shows ${counted(others, "other fault")}.`] : first;
}

/** Whether the board has as many of each kind as a solution needs. */
function isFull({ grid, kinds }: QueensBoard, most = Infinity): boolean {
  const hasEnough = ({ letter, wanted }: QueensBoard["kinds"][number]): boolean =>
    grid.split(letter).length - 1 >= (wanted === "most" ? most : wanted);
  return /[A-Z]/.test(grid) && kinds.every(hasEnough);
}

interface PositionProps extends PartProps {
  setup: Setup;
  drawn: QueensBoard;
}

function Position(props: PositionProps): VNode {
  const { fields, change, setup, drawn } = props;
  const { grid, isClassic, piecesFault, kinds } = drawn;
  const tools = toolsFor(drawn);
  const [chosen, setChosen] = useState("");
  const tool = (tools.find(({ value }) => value === chosen) ?? tools[0])?.value ?? BLOCKED;

  const [count, estimate] = useCount(setup, !piecesFault);
  const solution = useSolution(setup, piecesFault ? undefined : fields.solution);
  const showsHeat = isClassic && isOn(fields.heat) && !isOn(fields.solution);
  const heat = useJob(setup, showsHeat && ((watch: Watch) => heatMap(setup, watch)));
  const answer = solution.drawing ?? heat.value?.drawing;
  const drawing = answer ?? drawn.drawing;
  const total = count.value?.solutions ?? heat.value?.solutions;
  const most = useMost(setup, drawn, !!total || !!solution.drawing);
  const isSolved = total === "1" && isFull(drawn, most);

  const put = (cell: string) => (square: number) => change(withBoard(toggled(grid, square, cell)));
  const clear = (square: number): void => change(withBoard(withCells(grid, [square], FREE)));
  const keyAction = (key: string): ((square: number) => void) | undefined => {
    const typed = tools.find(({ value }) => value.toLowerCase() === key.toLowerCase());
    return typed ? put(typed.value) : ["Delete", "Backspace"].includes(key) ? clear : undefined;
  };
  const read = async (paste: PastedText, watch: Watch): Promise<Pasted> => {
    const pasted = await ask("readQueens", { ...setup, ...paste }, watch);
    const pieces = pasted.pieces === setup.pieces ? fields.pieces : pasted.pieces;
    const torus = pasted.torus ? "1" : undefined;
    const own = { ...NOTHING_SHOWN, ...withBoard(pasted.board), pieces, torus };
    return { fields: own, warnings: pasted.warnings };
  };

  const attacked = answer ? [] : drawn.attacked;
  const noun = kinds.length === 1 ? kinds[0]?.name : "piece";
  const tip = isClassic ? undefined : CLASSIC_ONLY;
  const mostOf = kinds.find(({ wanted }) => wanted === "most")?.name ?? "";
  return (
    <Layout
      title={titleOf(drawn)}
      besideTitle={<SizeStepper {...props} />}
      lead={`Choose squares for the ${noun}s. None may attack another.`}
      isSolved={isSolved}
      drawing={drawing}
      board={
        <Board
          drawing={drawing}
          attacked={attacked}
          invitation={isBlank(grid) && !answer && kinds.find(({ letter }) => letter === tool)?.name}
          onPress={put(tool)}
          onOtherPress={put(BLOCKED)}
          keyAction={keyAction}
        />
      }
      legend={
        attacked.length > 0 && (
          <li>
            <span class="attacked" /> attacked
          </li>
        )
      }
      answer={
        <>
          <Completions
            {...props}
            job={count}
            estimate={estimate}
            total={total}
            isSolved={isSolved}
          />
          <Progress job={heat} doing="Counting by square" />
          <Progress job={solution.job} doing="Searching" />
          <output aria-label="The most">
            {most !== undefined && `There is room for ${counted(most, mostOf)}, no more.`}
          </output>
          <output aria-label="Solution shown">{caption(solution, total)}</output>
          <output>
            <Notes notes={inBrief(drawing.notes)} />
          </output>
        </>
      }
      toolRows={2}
      tools={
        <>
          <div class="row unbroken">
            <Choice label="Tool" value={tool} options={tools} onChange={setChosen} />
            <Button
              isOff={isBlank(grid) && !answer}
              onClick={() => change({ ...NOTHING_SHOWN, ...withBoard(filled(...sidesOf(grid))) })}
            >
              Clear
            </Button>
            <Paste
              {...props}
              title="Paste a problem"
              label="A size, a grid, FEN, JSON or a CSPLib file"
              example={"...../Q..../...../.x.../....."}
              formats={basics.problemFormats}
              read={read}
            />
          </div>
          <div class="row">
            <SolutionButtons {...props} solution={solution} total={total} isOff={!!piecesFault} />
            <Button
              isOff={!isClassic}
              tip={tip}
              isPressed={showsHeat}
              onClick={() => change({ ...NOTHING_SHOWN, heat: showsHeat ? undefined : "1" })}
            >
              Heat map
            </Button>
            <Button isOff={!isClassic} tip={tip} onClick={() => change({ watch: "1" }, "screen")}>
              Watch the search
            </Button>
          </div>
        </>
      }
    >
      <Examples examples={EXAMPLES} onChoose={change} />
      <Rules {...props} />
      {isOn(fields.watch) && <Replay setup={setup} />}
    </Layout>
  );
}
