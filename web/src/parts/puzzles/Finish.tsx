// What a solved puzzle says, and where to go from it.

import type { VNode } from "preact";

import { Button } from "../../ui/controls.tsx";
import { onAClock } from "../../words.ts";
import { useTime } from "./times.ts";

interface FinishProps {
  /** The puzzle's key. */
  game: string;
  onNext: () => void;
  onRestart: () => void;
}

export function Finish({ game, onNext, onRestart }: FinishProps): VNode {
  const { elapsed, best } = useTime(game);
  return (
    <>
      <p>
        {elapsed > 0 && `It took ${onAClock(elapsed)}`}
        {elapsed > 0 && (best === elapsed ? ", your best on this puzzle. " : ". ")}
        {best !== undefined && best !== elapsed && `Your best is ${onAClock(best)}.`}
      </p>
      <div class="row">
        <Button isMain onClick={onNext}>
          Next puzzle
        </Button>
        <Button onClick={onRestart}>Play again</Button>
      </div>
    </>
  );
}
