// The part Check: a program's output, judged as it is typed.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { basics } from "../../engine/library.ts";
import type { Submission, Verdict } from "../../engine/questions.ts";
import { ask, type Watch } from "../../engine/workers.ts";
import { type Fields, fitsAnAddress, isOn } from "../../state/address.ts";
import type { PartProps } from "../../state/history.ts";
import { faultOf, useJob } from "../../state/job.ts";
import { Drawer, Examples, Fault, Select, TextField, Tick } from "../../ui/controls.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { range } from "../../words.ts";
import { EXAMPLES, withoutExample } from "./examples.ts";
import { Findings } from "./Findings.tsx";

/** A line that is half typed should not be complained about. */
const TYPING_MILLISECONDS = 200;

function submissionOf(fields: Fields): Submission {
  const { answer = "", problem = "", stars = "", pieces = "", base = "", format = "" } = fields;
  return {
    answer,
    problem,
    stars,
    pieces,
    base,
    format,
    all: isOn(fields.all),
    torus: isOn(fields.torus),
  };
}

/** Whether `next` is another text, and not `last` with a change: under half of it is the same. */
function replaces(next: string, last: string): boolean {
  const shorter = Math.min(next.length, last.length);
  let [head, tail] = [0, 0];
  while (head < shorter && next[head] === last[head]) head += 1;
  while (head + tail < shorter && next.at(-1 - tail) === last.at(-1 - tail)) tail += 1;
  return 2 * (head + tail) < Math.max(next.length, last.length);
}

export function Check({ fields, change }: PartProps): VNode {
  const asked = submissionOf(fields);
  const judge = async (watch: Watch): Promise<Verdict> => {
    await new Promise((resolve) => setTimeout(resolve, TYPING_MILLISECONDS));
    return ask("check", asked, watch);
  };
  const job = useJob(asked, asked.answer.trim() !== "" && judge);

  const wantsReveal = useRef(false);
  useLayoutEffect(() => {
    if (!job.value || !wantsReveal.current) return;
    wantsReveal.current = false;
    revealResult();
  }, [job.value]);

  const refusal = faultOf(job);
  const text = (name: keyof Submission) => ({
    value: String(asked[name]),
    faultId: refusal && (refusal.field ?? "answer") === name ? "check-fault" : undefined,
    onInput: (value: string): void => change({ [name]: value || undefined }, "typing"),
  });
  const typeAnswer = (value: string): void => {
    const isAnother = replaces(value, asked.answer);
    if (isAnother) change(withoutExample(fields), "typing");
    // The verdict on a paste is scrolled to, but typing must leave the field in view.
    wantsReveal.current = isAnother && value.length > 1;
    text("answer").onInput(value);
  };
  const choose = (example: Fields): void => {
    wantsReveal.current = true;
    change(example);
  };
  const choice = (name: keyof Submission) => ({
    value: String(asked[name]),
    onChange: (value: string): void => change({ [name]: value || undefined }),
  });
  const tick = (name: "all" | "torus") => ({
    isOn: asked[name],
    onChange: (isWanted: boolean): void => change({ [name]: isWanted ? "1" : undefined }),
  });
  const isAboutPieces = refusal?.field === "pieces";
  const subject = refusal?.field === "problem" ? "The problem" : "The output";
  const hasOptions = asked.torus || !!(asked.stars + asked.pieces + asked.base + asked.format);

  return (
    <main class="check">
      <div class="stack">
        <header class="intro">
          <h1>Check a program's output</h1>
          <p>Paste what it printed: lists of columns, drawn boards, JSON or a count.</p>
        </header>
        <TextField
          label="The output"
          example="[1, 3, 0, 2]"
          rows={6}
          {...text("answer")}
          onInput={typeAnswer}
        />
        <TextField
          label="The problem (optional): a size or a puzzle"
          example="for example 8"
          rows={2}
          {...text("problem")}
        />
        <Tick label="It must hold every solution" {...tick("all")} />
      </div>
      <section class="stack result" aria-label="Verdict" aria-live="polite">
        {!fitsAnAddress({ part: "check", fields }) && (
          <p class="notice">Your text is kept here, but it is too long to go into a link.</p>
        )}
        {!isAboutPieces && (
          <Fault id="check-fault" message={refusal && `${subject}: ${refusal.message}`} />
        )}
        <Progress job={job} doing="Checking" hidesFault />
        {job.value && <Findings verdict={job.value} />}
        {job.status.is === "idle" && <p class="vacant">The verdict will be drawn here.</p>}
      </section>
      <div class="stack">
        <Examples examples={EXAMPLES} onChoose={choose} />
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
            <Tick label="Torus: opposite edges are joined" {...tick("torus")} />
            <TextField label="Other pieces" example="king=2,rook=1" {...text("pieces")} />
            {isAboutPieces && <Fault id="check-fault" message={refusal.message} />}
          </Drawer>
        </div>
      </div>
    </main>
  );
}
