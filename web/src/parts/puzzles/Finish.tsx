// What a solved puzzle says, and where to go from it.

import type { VNode } from "preact";

import { Button } from "../../ui/controls.tsx";
import { onAClock } from "../../words.ts";
import { type Time, useTime } from "./times.ts";

interface FinishProps {
  /** The puzzle's key. */
  game: string;
  onNext: () => void;
  onRestart: () => void;
}

function inWords({ finishedIn, hasHints, best }: Time): string {
  const record = best === undefined ? "" : `Your best is ${onAClock(best)}.`;
  if (finishedIn === undefined) return record;
  const took = `It took ${onAClock(finishedIn)}`;
  if (finishedIn === best) return `${took}, your best on this puzzle.`;
  return `${took}${hasHints ? ", with hints" : ""}. ${record}`;
}

export function Finish({ game, onNext, onRestart }: FinishProps): VNode {
  const time = useTime(game);
  return (
    <>
      <p>{inWords(time)}</p>
      <div class="row">
        <Button isMain onClick={onNext}>
          Next puzzle
        </Button>
        <Button onClick={onRestart}>Play again</Button>
      </div>
    </>
  );
}
