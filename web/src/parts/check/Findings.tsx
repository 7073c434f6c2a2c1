// A verdict: right or wrong, why, and the boards that show it.

import type { VNode } from "preact";

import type { Verdict } from "../../engine/questions.ts";
import { Legend, Notes, Picture } from "../../ui/Picture.tsx";
import { counted, sentence } from "../../words.ts";

const MOST_LINES_NAMED = 10;
const MOST_FAULTS_NAMED = 100;

function headline({ faults, placements, claimedCount }: Verdict, isAll: boolean): string {
  const claim = claimedCount === null ? "no solution" : counted(claimedCount, "solution");
  if (faults.length > 0) return placements > 0 ? "✗ Wrong" : `✗ Wrong: it claims ${claim}`;
  if (placements === 0) return `✓ Right: the problem has ${claim}`;
  return `✓ Right: ${isAll ? "the full set of " : ""}${counted(placements, "solution")}`;
}

function howRead({ readAs, passedOver }: Verdict): string {
  if (passedOver.length === 0) return `Read as ${readAs}.`;
  const named = passedOver.slice(0, MOST_LINES_NAMED).join(", ");
  const more = passedOver.length > MOST_LINES_NAMED ? ` and more, ${passedOver.length} in all` : "";
  return `Read as ${readAs}. Passed over line${passedOver.length > 1 ? "s" : ""} ${named}${more}.`;
}

export function Findings({ verdict, isAll }: { verdict: Verdict; isAll: boolean }): VNode {
  const { faults, assumed, diagnosis, drawings, undrawn } = verdict;
  // A drawn fault has its words under its board.
  const drawn = new Set(drawings.flatMap(({ notes }) => notes));
  const others = faults.map(sentence).filter((fault) => !drawn.has(fault));
  const isCut = verdict.isTruncated || others.length > MOST_FAULTS_NAMED;
  const legend = new Map(drawings.flatMap((drawing) => drawing.legend));
  return (
    <>
      <div class={faults.length > 0 ? "card stack wrong" : "card stack success"}>
        <strong class="headline">{headline(verdict, isAll)}</strong>
        {assumed && <p>Judged {assumed}.</p>}
        {diagnosis && <p>{sentence(diagnosis)}</p>}
        <p class="aside">{howRead(verdict)}</p>
      </div>
      <div class="gallery">
        {drawings.map((drawing, index) => (
          <figure key={index}>
            <figcaption>{drawing.title}</figcaption>
            <Picture drawing={drawing} />
            <Notes notes={drawing.notes} />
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
