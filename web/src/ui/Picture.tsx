// A board that the library drew, with its coordinates and its legend.

import type { ComponentChildren, VNode } from "preact";

import type { Drawing } from "../engine/questions.ts";

interface ShapesProps {
  /** SVG from the library, and from nowhere else. */
  shapes: string;
  rows?: number;
  columns?: number;
}

function Shapes({ shapes, rows = 1, columns = 1 }: ShapesProps): VNode {
  return (
    <svg
      class="shapes"
      viewBox={`0 0 ${columns * 100} ${rows * 100}`}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: shapes }}
    />
  );
}

export function PieceIcon({ name, side = "black" }: { name: string; side?: string }): VNode {
  return (
    <svg class="shapes" viewBox="8 8 84 84" aria-hidden="true">
      <use href={`#${name}`} class={side} />
    </svg>
  );
}

function Ruler({ labels, along }: { labels: string[]; along: string }): VNode {
  const every = labels.length > 40 ? 10 : labels.length > 16 ? 2 : 1;
  return (
    <div class={`ruler ${along}`} aria-hidden="true">
      {labels.map((label, index) => (
        <span key={label}>{index % every === 0 && label}</span>
      ))}
    </div>
  );
}

interface PictureProps {
  drawing: Drawing;
  /** What lies over the squares. */
  children?: ComponentChildren;
}

export function Picture({ drawing: { shapes, rows, columns }, children }: PictureProps): VNode {
  const style = { "--rows": rows.length, "--columns": columns.length };
  return (
    <div class={columns[0] === "a" ? "picture chess" : "picture"} style={style}>
      <Ruler labels={columns} along="across" />
      <Ruler labels={rows} along="down" />
      <div class="field">
        <Shapes shapes={shapes} rows={rows.length} columns={columns.length} />
        {children}
      </div>
    </div>
  );
}

export function Thumbnail({ drawing: { shapes, rows, columns } }: PictureProps): VNode {
  return <Shapes shapes={shapes} rows={rows.length} columns={columns.length} />;
}

interface LegendProps {
  entries: Drawing["legend"];
  children?: ComponentChildren;
}

export function Legend({ entries, children }: LegendProps): VNode {
  return (
    <ul class="legend" aria-label="Legend">
      {children}
      {entries.map(([shapes, meaning]) => (
        <li key={meaning}>
          <Shapes shapes={shapes} /> {meaning}
        </li>
      ))}
    </ul>
  );
}

export function Notes({ notes }: { notes: string[] }): VNode | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes">
      {notes.map((note, index) => (
        <li key={index}>{note}</li>
      ))}
    </ul>
  );
}
