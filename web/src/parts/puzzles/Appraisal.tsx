// Counts a puzzle's solutions in the background, and grades it if there is exactly one.

import type { VNode } from "preact";

import type { Puzzle, PuzzleSolutions } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { type Job, useJob } from "../../state/job.ts";
import { Progress } from "../../ui/Progress.tsx";

interface Appraisal {
  solutions: Job<PuzzleSolutions>;
  isUnique: boolean;
  grade: Job<string>;
}

/** A draft may be no puzzle yet, and is then left alone. */
export function useAppraisal(puzzle: Puzzle, isPuzzle = true): Appraisal {
  const count = (watch: Watch): Promise<PuzzleSolutions> => ask("puzzleSolutions", puzzle, watch);
  const solutions = useJob(puzzle, isPuzzle && count);
  const isUnique = !!solutions.value?.isComplete && solutions.value.count === "1";
  const grade = useJob(puzzle, isUnique && ((watch: Watch) => ask("grade", puzzle, watch)));
  return { solutions, isUnique, grade };
}

export function AppraisalProgress({ solutions, grade }: Appraisal): VNode {
  return (
    <>
      <Progress job={solutions} doing="Counting solutions" />
      <Progress job={grade} doing="Grading" />
    </>
  );
}
