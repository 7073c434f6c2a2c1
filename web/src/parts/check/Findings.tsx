// A verdict: right or wrong, why, and the boards that show it.

import type { VNode } from "preact";

import type { Verdict } from "../../engine/questions.ts";
import { Legend, Notes, Picture } from "../../ui/Picture.tsx";
import { sentence } from "../../words.ts";

const MOST_FAULTS_NAMED = 100;

export function Findings({ verdict }: { verdict: Verdict }): VNode {
  const { report, share, howRead, drawings, undrawn } = verdict;
  const { valid, faults, message, diagnosis } = report;
  // A drawn fault has its words under its board.
  const drawn = new Set(drawings.flatMap(({ notes }) => notes.map(sentence)));
  const others = faults
    .map((fault) => sentence(fault.message))
    .filter((fault) => !drawn.has(fault));
  const isCut = report.truncated || others.length > MOST_FAULTS_NAMED;
  const legend = new Map(drawings.flatMap((drawing) => drawing.legend));
  return (
    <>
      <div class={valid ? "card stack shown success" : "card stack shown wrong"}>
        <strong class="headline">{`${valid ? "✓ Right" : "✗ Wrong"}: ${message}`}</strong>
        {diagnosis && <p>{sentence(diagnosis)}</p>}
        {share && <p>{sentence(share)}</p>}
        <p class="aside">{sentence(howRead)}</p>
      </div>
      <div class="gallery">
        {drawings.map((drawing, index) => (
          <figure key={index}>
            <figcaption>{drawing.title}</figcaption>
            <div class={index === 0 ? "shown" : undefined}>
              <Picture drawing={drawing} />
            </div>
            <Notes notes={drawing.notes.map(sentence)} />
          </figure>
        ))}
      </div>
      <Legend entries={[...legend]} />
      {undrawn && <p class="aside">{sentence(undrawn)}</p>}
      <Notes notes={others.slice(0, MOST_FAULTS_NAMED)} />
      {isCut && <p class="aside">Not every fault is shown.</p>}
    </>
  );
}
