// A picture whose squares take clicks, touches, drags and keys.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Drawing } from "../engine/questions.ts";
import { Picture, PieceIcon } from "./Picture.tsx";

interface BoardProps {
  drawing: Drawing;
  attacked?: number[];
  /** A piece to show faintly on an empty board, where the next click would put it. */
  invitation?: string | false;
  /** A click, a touch, Enter or Space. */
  onPress: (square: number) => void;
  /** The other button of a mouse. */
  onOtherPress?: (square: number) => void;
  /** What another key does on the square that has the focus, if anything. */
  keyAction?: (key: string) => ((square: number) => void) | undefined;
  /** The squares that a drag has just passed. */
  onDrag?: (squares: number[], isFirst: boolean) => void;
  /** Whether a finger drags too, where it would otherwise scroll the page. */
  dragsByTouch?: boolean;
}

export function nameOf({ rows, columns }: Drawing, square: number): string {
  const [row, column] = [
    rows[Math.floor(square / columns.length)],
    columns[square % columns.length],
  ];
  return columns[0] === "a" ? `${column}${row}` : `row ${row}, column ${column}`;
}

/** Where a key moves the focus, if it does. */
function moved(key: string, square: number, rows: number, columns: number): number | undefined {
  const [row, column] = [Math.floor(square / columns), square % columns];
  const targets: Record<string, [number, number]> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, rows - 1), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, columns - 1)],
    PageUp: [0, column],
    PageDown: [rows - 1, column],
    Home: [row, 0],
    End: [row, columns - 1],
  };
  const target = targets[key];
  return target && target[0] * columns + target[1];
}

/** The squares on the way from one to another, which a quick drag leaps over. */
function between(from: number, to: number, columns: number): number[] {
  const [row, column] = [Math.floor(from / columns), from % columns];
  const [down, across] = [Math.floor(to / columns) - row, (to % columns) - column];
  const steps = Math.max(Math.abs(down), Math.abs(across), 1);
  const along = (step: number, way: number): number => Math.round((step * way) / steps);
  return Array.from(
    { length: steps + 1 },
    (_, step) => from + along(step, down) * columns + along(step, across),
  );
}

export function Board(props: BoardProps): VNode {
  const { drawing, invitation, onPress, onOtherPress, keyAction, onDrag, dragsByTouch } = props;
  const [rows, columns] = [drawing.rows.length, drawing.columns.length];
  const [lastFocused, setLastFocused] = useState(0);
  const [pointedAt, setPointedAt] = useState(Infinity);
  const middle = ((rows - 1) >> 1) * columns + ((columns - 1) >> 1);
  const invited = pointedAt < rows * columns ? pointedAt : middle;
  const grid = useRef<HTMLDivElement>(null);
  const drag = useRef<{ from: number; hasMoved: boolean } | null>(null);
  const attacked = new Set(props.attacked);

  const onKeyDown = (event: KeyboardEvent, square: number): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = moved(event.key, square, rows, columns);
    const action = ["Enter", " "].includes(event.key) ? onPress : keyAction?.(event.key);
    if (target !== undefined)
      grid.current?.querySelectorAll<HTMLElement>(".square")[target]?.focus();
    else if (action) action(square);
    else return;
    event.preventDefault();
  };

  const onPointerDown = (event: PointerEvent, square: number): void => {
    const drags = onDrag && event.button === 0 && (dragsByTouch || event.pointerType === "mouse");
    drag.current = drags ? { from: square, hasMoved: false } : null;
    // A finger would otherwise stay with the square that it first touched.
    if (drags) (event.target as Element).releasePointerCapture(event.pointerId);
  };

  const onPointerEnter = (event: PointerEvent, square: number): void => {
    if (invitation) setPointedAt(square);
    if (event.buttons !== 1) drag.current = null;
    if (!drag.current) return;
    const { from, hasMoved } = drag.current;
    drag.current = { from: square, hasMoved: true };
    onDrag?.(between(from, square, columns), !hasMoved);
  };

  const onContextMenu = (event: MouseEvent, square: number): void => {
    if (!onOtherPress) return;
    event.preventDefault();
    onOtherPress(square);
  };

  const cell = (square: number): VNode => {
    const isAttacked = attacked.has(square) && !drawing.squares[square];
    const contents = isAttacked ? "attacked" : drawing.squares[square] || "empty";
    return (
      <div
        key={square}
        role="gridcell"
        class={isAttacked ? "square attacked" : "square"}
        aria-label={`${nameOf(drawing, square)}: ${contents}`}
        title={/\d solution/.test(contents) ? contents : undefined}
        tabIndex={square === Math.min(lastFocused, rows * columns - 1) ? 0 : -1}
        onFocus={() => setLastFocused(square)}
        onClick={() => drag.current?.hasMoved || onPress(square)}
        onContextMenu={(event) => onContextMenu(event, square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        onPointerDown={(event) => onPointerDown(event, square)}
        onPointerEnter={(event) => onPointerEnter(event, square)}
      >
        {invitation && square === invited && <PieceIcon name={invitation} />}
      </div>
    );
  };

  return (
    <Picture drawing={drawing}>
      <div ref={grid} role="grid" aria-label="Board" class={dragsByTouch ? "grid held" : "grid"}>
        {drawing.rows.map((label, row) => (
          <div key={label} role="row">
            {drawing.columns.map((_, column) => cell(row * columns + column))}
          </div>
        ))}
      </div>
    </Picture>
  );
}
