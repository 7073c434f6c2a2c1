// The board beside its panel, or above it on a narrow screen.

import type { ComponentChildren, VNode } from "preact";

import type { Refusal } from "../engine/reply.ts";
import type { Part } from "../state/address.ts";
import { go } from "../state/history.ts";
import { Button, Fault } from "./controls.tsx";

interface LayoutProps {
  title: string;
  /** A control that belongs to the title. */
  besideTitle?: ComponentChildren;
  lead: string;
  board: ComponentChildren;
  /** What is used between two clicks on the board, and so stays next to it. */
  tools: ComponentChildren;
  legend: ComponentChildren;
  children: ComponentChildren;
}

export function Layout(props: LayoutProps): VNode {
  const { title, besideTitle, lead, board, tools, legend, children } = props;
  return (
    <main class="play">
      <header class="intro">
        <h1>{title}</h1>
        {besideTitle}
        <p>{lead}</p>
      </header>
      <div class="stage">
        {board}
        {legend}
      </div>
      <div class="tools">{tools}</div>
      <div class="panel stack">{children}</div>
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
