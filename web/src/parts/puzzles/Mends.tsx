// The smallest changes that leave a draft one solution, to choose from.

import type { VNode } from "preact";

import type { Puzzle } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { faultOf, useJob } from "../../state/job.ts";
import { Button } from "../../ui/controls.tsx";
import { Thumbnail } from "../../ui/Picture.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { sentence } from "../../words.ts";

export function Mends({
  draft,
  onMend,
}: {
  draft: Puzzle;
  onMend: (regions: string) => void;
}): VNode {
  const job = useJob(draft, (watch: Watch) => ask("mends", draft, watch));
  const words = job.value?.summary ?? faultOf(job)?.message;
  const choose = (regions: string): void => {
    onMend(regions);
    revealResult();
  };
  return (
    <section class="stack" aria-label="Mends">
      <h2>Ways to mend it</h2>
      <Progress job={job} doing="Looking for mends" hidesFault />
      <output>{words && sentence(words)}</output>
      <ul class="cards">
        {job.value?.offers.map(({ regions, drawing }) => (
          <li key={regions}>
            <Button onClick={() => choose(regions)}>
              <Thumbnail drawing={drawing} />
              <span>{drawing.notes.join(" ")}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
