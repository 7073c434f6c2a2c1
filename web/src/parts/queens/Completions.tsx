// The number of solutions: at once where that is quick, and otherwise on all cores when asked.

import type { VNode } from "preact";

import { count } from "../../engine/portions.ts";
import type { QueensBoard, Setup } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { type Job, useJob } from "../../state/job.ts";
import { Button } from "../../ui/controls.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { inThousands } from "../../words.ts";

interface Count {
  /** Nothing if it was not quick. */
  solutions?: string;
  wasAsked?: boolean;
}

export function useCount(setup: Setup, isSound: boolean): Job<Count> {
  const quickly = async (watch: Watch): Promise<Count> => ({
    solutions: (await ask("quickCount", setup, watch)) ?? undefined,
  });
  return useJob(setup, isSound && quickly);
}

interface CompletionsProps {
  setup: Setup;
  drawn: QueensBoard;
  job: Job<Count>;
  total: string | undefined;
}

function meaning({ job: { status }, drawn, total }: CompletionsProps): string {
  if (drawn.piecesFault) return "Mend the pieces to get a count.";
  if (total === undefined) return status.is === "done" ? "This count takes a while." : "solutions";
  const plural = total === "1" ? "" : "s";
  const noun = /[A-Z]/.test(drawn.grid) ? `completion${plural} left` : `solution${plural}`;
  const isTimed = status.is === "done" && status.value.wasAsked;
  return isTimed ? `${noun}, counted in ${status.seconds.toFixed(2)} s` : noun;
}

export function Completions(props: CompletionsProps): VNode {
  const { setup, drawn, job, total } = props;
  const countAll = (): void =>
    job.start(async (watch) => ({ solutions: await count(setup, watch), wasAsked: true }));
  const figure = total ? inThousands(total) : job.status.is === "running" ? "…" : "?";
  return (
    <>
      <div class="tally">
        <output aria-label="Count">
          <strong class={figure.length > 14 ? "long" : undefined}>
            {figure.split(/(?<=,)/).flatMap((group, index) => [group, <wbr key={index} />])}
          </strong>{" "}
          <span>{meaning(props)}</span>
        </output>
        <Button
          isMain={job.status.is === "done" && total === undefined}
          isOff={!!drawn.piecesFault}
          onClick={countAll}
        >
          Count
        </Button>
      </div>
      <Progress job={job} doing="Counting" />
    </>
  );
}
