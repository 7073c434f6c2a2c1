// The number of solutions: at once where that is quick, and otherwise on all cores when asked.
// Until then, an estimate stands in for it.

import type { VNode } from "preact";

import type { QueensBoard, Setup } from "../../engine/questions.ts";
import type { Job } from "../../state/job.ts";
import { Button } from "../../ui/controls.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { inThousands, withPowers } from "../../words.ts";
import { type Count, countAll } from "./counts.ts";

interface CompletionsProps {
  setup: Setup;
  drawn: QueensBoard;
  job: Job<Count>;
  estimate: Job<string | null>;
  total: string | undefined;
  isSolved: boolean;
}

/** The figure to show, and what it means. */
function tally({ job, estimate, drawn, total, isSolved }: CompletionsProps): [string, string] {
  if (drawn.piecesFault) return ["?", "Mend the pieces to get a count."];
  if (isSolved) return ["✓ Solved!", "No piece attacks another."];
  const plural = total === "1" ? "" : "s";
  const noun = /[A-Z]/.test(drawn.grid) ? `completion${plural} left` : `solution${plural}`;
  if (total) {
    const seconds = job.value?.seconds?.toFixed(2);
    return [inThousands(total), seconds ? `${noun}, counted in ${seconds} s` : noun];
  }
  const [about, margin] = estimate.value?.split(", ") ?? [];
  if (about) return [withPowers(about), `${noun}, ${margin}`];
  if (job.status.is === "running" || estimate.status.is === "running") return ["…", "solutions"];
  return ["?", job.status.is === "done" ? "This count takes a while." : "solutions"];
}

export function Completions(props: CompletionsProps): VNode {
  const { setup, drawn, job, total } = props;
  const [figure, meaning] = tally(props);
  return (
    <>
      <div class="tally">
        <output aria-label="Count">
          <strong class={figure.length > 11 ? "long" : undefined}>
            {figure.split(/(?<=,)/).flatMap((group, index) => [group, <wbr key={index} />])}
          </strong>{" "}
          <span>{meaning}</span>
        </output>
        <Button
          isMain={job.status.is === "done" && total === undefined}
          isOff={!!drawn.piecesFault}
          onClick={() => job.start((watch) => countAll(setup, watch))}
        >
          Count
        </Button>
      </div>
      <Progress job={job} doing="Counting" />
    </>
  );
}
