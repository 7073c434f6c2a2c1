// The board beside its answer and tools, or above them on a narrow screen.
//
// All that comes and goes with the board stands in the answer, whose height is fixed. So no control
// ever moves under the pointer.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Drawing } from "../engine/questions.ts";
import type { Refusal } from "../engine/reply.ts";
import type { Part } from "../state/address.ts";
import { go, remarks } from "../state/history.ts";
import { sentence } from "../words.ts";
import { Button, Fault } from "./controls.tsx";
import { Legend, Notes } from "./Picture.tsx";

interface LayoutProps {
  title: string;
  /** A control that belongs to the title. */
  besideTitle?: ComponentChildren;
  board: ComponentChildren;
  drawing: Drawing;
  /** Entries of the legend that the drawing lacks. */
  legend?: ComponentChildren;
  answer: ComponentChildren;
  isSolved?: boolean;
  /** What to do here. It fills the answer while there is nothing else to say. */
  lead?: string;
  /** What is used between two clicks on the board, and so stays next to it. */
  tools: ComponentChildren;
  /** How many rows of those a phone should have in view with the board. */
  toolRows: number;
  children: ComponentChildren;
}

export function Layout(props: LayoutProps): VNode {
  const { title, drawing, isSolved, toolRows } = props;
  const answer = useRef<HTMLElement>(null);
  useLayoutEffect(() => answer.current?.scrollTo(0, 0), [drawing.shapes]);
  const isQuiet = !isSolved && drawing.notes.length + remarks.length === 0;
  // A wide screen has it under the board, and a narrow one in the answer.
  const legend = <Legend entries={drawing.legend}>{props.legend}</Legend>;
  return (
    <main
      class={isSolved ? "play result success" : "play result"}
      style={{ "--tool-rows": toolRows }}
    >
      <header class="title">
        <h1 title={title}>{title}</h1>
        {props.besideTitle}
      </header>
      <div class="stage">
        <div class="shown">{props.board}</div>
        {legend}
      </div>
      <section ref={answer} class="card answer shown" aria-label="Answers">
        {props.answer}
        <output aria-label="Remarks">
          <Notes notes={remarks.map(sentence)} />
        </output>
        {legend}
        <p class="aside">{isQuiet && props.lead}</p>
      </section>
      <div class="tools stack">{props.tools}</div>
      <div class="panel stack">{props.children}</div>
    </main>
  );
}

/** For an address that names no board that can be drawn. */
export function BrokenLink({ part, refusal }: { part: Part; refusal: Refusal }): VNode {
  return (
    <main class="stack failure">
      <h1>This link cannot be opened</h1>
      <Fault message={refusal.message} />
      <div class="row">
        <Button isMain onClick={() => go({ part, fields: {} })}>
          Start afresh
        </Button>
      </div>
    </main>
  );
}
