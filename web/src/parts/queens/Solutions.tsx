// Solves the position, and steps through its solutions in order.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Drawing, Setup } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { isOn } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { type Job, useJob } from "../../state/job.ts";
import { Button } from "../../ui/controls.tsx";
import { inThousands } from "../../words.ts";

interface Solution {
  job: Job<Drawing | null>;
  drawing: Drawing | undefined;
  /** Its place in the list, from 1. Nothing for the quickest to find. */
  number: number | undefined;
}

/** `wanted` is a number, or any other text for the solution that is quickest to find. */
export function useSolution(setup: Setup, wanted: string | undefined): Solution {
  const number = /^[1-9]\d{0,8}$/.test(wanted ?? "") ? Number(wanted) : undefined;
  const index = number === undefined ? null : number - 1;
  const find = (watch: Watch): Promise<Drawing | null> => ask("solution", { setup, index }, watch);
  const job = useJob([setup, index], isOn(wanted) && find);

  // The last one stays up until the next is found, so that the board does not blink.
  const last = useRef<{ setup: Setup; drawing: Drawing | undefined } | null>(null);
  if (job.status.is !== "running" || last.current?.setup !== setup) {
    last.current = { setup, drawing: job.value ?? undefined };
  }
  return { job, drawing: last.current.drawing, number };
}

interface SolutionsProps extends PartProps {
  solution: Solution;
  total: string | undefined;
  isOff: boolean;
}

export function caption({ job, number }: Solution, total: string | undefined): string {
  if (job.status.is === "running") return "Searching…";
  if (job.value === undefined) return "";
  if (job.value === null) {
    const isNone = total === "0" || (number ?? 1) === 1;
    return isNone ? "There is no solution." : `There is no solution ${inThousands(number ?? 1)}.`;
  }
  if (number === undefined) return "One solution";
  return `Solution ${inThousands(number)}${total ? ` of ${inThousands(total)}` : ""}`;
}

export function SolutionButtons(props: SolutionsProps): VNode {
  const { fields, change, solution, total, isOff } = props;
  const [number, isShown] = [solution.number ?? 0, isOn(fields.solution)];
  const step = (to: number): void =>
    change({ solution: String(to), heat: undefined }, isShown ? "edit" : "step");
  const isLast = solution.job.value === null || (!!total && BigInt(number) >= BigInt(total));
  // Where even the count is slow, the first solution in order may be too.
  const solve = (): void =>
    change({ solution: isShown ? undefined : total ? "1" : "any", heat: undefined });
  return (
    <>
      <Button isMain isOff={isOff} onClick={solve}>
        {isShown ? "Hide" : "Solve"}
      </Button>
      <Button label="Previous solution" isOff={number <= 1} onClick={() => step(number - 1)}>
        <span class="chevron back" />
      </Button>
      <Button label="Next solution" isOff={isOff || isLast} onClick={() => step(number + 1)}>
        <span class="chevron" />
      </Button>
    </>
  );
}
