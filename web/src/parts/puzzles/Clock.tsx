// The timer of a game. It starts with the first mark, and stands still while the page is hidden.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Button } from "../../ui/controls.tsx";
import { onAClock } from "../../words.ts";
import { recordFinish, tick, useTime } from "./times.ts";

const TICK_MILLISECONDS = 250;
/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_GAP_MILLISECONDS = 5000;

interface ClockProps {
  /** The puzzle's key. */
  game: string;
  isStarted: boolean;
  isSolved: boolean;
  isPaused: boolean;
  onPause: (isPaused: boolean) => void;
}

/** Runs the clock, and gives the function that stops it. */
function run(game: string): () => void {
  let last = Date.now();
  let wasHidden = document.hidden;
  const advance = (): void => {
    if (!wasHidden) tick(game, Math.max(last, Date.now() - LONGEST_GAP_MILLISECONDS));
    last = Date.now();
    wasHidden = document.hidden;
  };
  const timer = setInterval(advance, TICK_MILLISECONDS);
  document.addEventListener("visibilitychange", advance);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", advance);
    advance();
  };
}

export function Clock({ game, isStarted, isSolved, isPaused, onPause }: ClockProps): VNode {
  const { elapsed } = useTime(game);
  const isUnderWay = isStarted && !isSolved;
  useLayoutEffect(
    () => (isUnderWay && !isPaused ? run(game) : undefined),
    [game, isUnderWay, isPaused],
  );
  useLayoutEffect(() => void (isSolved && recordFinish(game)), [game, isSolved]);
  return (
    <div class="stepper clock">
      <span role="timer" aria-label="Time">
        {onAClock(elapsed)}
      </span>
      <Button
        label="Pause"
        isOff={!isUnderWay}
        isPressed={isPaused}
        onClick={() => onPause(!isPaused)}
      >
        <span class="pause" />
      </Button>
    </div>
  );
}
