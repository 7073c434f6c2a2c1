// The part Check: a program's output, judged as it is typed.

import type { VNode } from "preact";

import { basics } from "../../engine/library.ts";
import type { Submission, Verdict } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import type { Fields } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { faultOf, useJob } from "../../state/job.ts";
import { Drawer, Examples, Select, TextField, Tick } from "../../ui/controls.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { range } from "../../words.ts";
import { EXAMPLES } from "./examples.ts";
import { Findings } from "./Findings.tsx";

/** A line that is half typed should not be complained about. */
const TYPING_MILLISECONDS = 200;

function submissionOf(fields: Fields): Submission {
  const { answer = "", problem = "", stars = "", pieces = "", base = "", format = "" } = fields;
  return { answer, problem, stars, pieces, base, format, all: !!fields.all, torus: !!fields.torus };
}

export function Check({ fields, change }: PartProps): VNode {
  const asked = submissionOf(fields);
  const judge = async (watch: Watch): Promise<Verdict> => {
    await new Promise((resolve) => setTimeout(resolve, TYPING_MILLISECONDS));
    return ask("check", asked, watch);
  };
  const job = useJob(asked, asked.answer.trim() !== "" && judge);

  const refusal = faultOf(job);
  const text = (name: keyof Submission) => ({
    value: String(asked[name]),
    fault: (refusal?.field ?? "answer") === name ? refusal?.message : undefined,
    onInput: (value: string): void => change({ [name]: value || undefined }, "edit"),
  });
  const choice = (name: keyof Submission) => ({
    value: String(asked[name]),
    onChange: (value: string): void => change({ [name]: value || undefined }),
  });
  const tick = (name: "all" | "torus") => ({
    isOn: asked[name],
    onChange: (isOn: boolean): void => change({ [name]: isOn ? "1" : undefined }),
  });
  const hasOptions = asked.torus || !!(asked.stars + asked.pieces + asked.base + asked.format);

  return (
    <main class="check">
      <div class="stack">
        <header class="intro">
          <h1>Check a program's output</h1>
          <p>Paste what it printed: lists of columns, drawn boards, JSON or a count.</p>
        </header>
        <TextField label="The output" example="[1, 3, 0, 2]" rows={6} {...text("answer")} />
        <TextField
          label="The problem (optional): a size or a puzzle"
          example="for example 8"
          rows={2}
          {...text("problem")}
        />
        <Tick label="It must hold every solution" {...tick("all")} />
      </div>
      <section class="stack" aria-label="Verdict" aria-live="polite">
        <Progress job={job} doing="Checking" hidesFault />
        {job.value && <Findings verdict={job.value} />}
        {job.status.is === "idle" && <p class="vacant">The verdict will be drawn here.</p>}
      </section>
      <div class="stack">
        <Examples examples={EXAMPLES} onChoose={change} />
        <div>
          <Drawer title="More options" isInUse={hasOptions}>
            <div class="row">
              <Select
                label="Format"
                blank="automatic"
                options={basics.answerFormats}
                {...choice("format")}
              />
              <Select
                label="First column"
                blank="automatic"
                options={["0", "1"]}
                {...choice("base")}
              />
              <Select label="Stars" blank="as stated" options={range(1, 8)} {...choice("stars")} />
            </div>
            <TextField label="Other pieces" example="king=2,rook=1" {...text("pieces")} />
            <Tick label="Torus: opposite edges are joined" {...tick("torus")} />
          </Drawer>
        </div>
      </div>
    </main>
  );
}
