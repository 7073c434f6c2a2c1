// A picture whose squares take clicks, touches, drags and keys.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import type { Drawing } from "../engine/questions.ts";
import { type OnDrag, useDragging } from "./drag.ts";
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
  /** With this, a finger on the board no longer scrolls the page. */
  onDrag?: OnDrag;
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

export function Board(props: BoardProps): VNode {
  const { drawing, invitation, onPress, onOtherPress, keyAction, onDrag } = props;
  const [rows, columns] = [drawing.rows.length, drawing.columns.length];
  const [lastFocused, setLastFocused] = useState(0);
  const [pointedAt, setPointedAt] = useState(Infinity);
  const middle = ((rows - 1) >> 1) * columns + ((columns - 1) >> 1);
  const invited = pointedAt < rows * columns ? pointedAt : middle;
  const grid = useRef<HTMLDivElement>(null);
  const { listeners, isEcho } = useDragging([rows, columns], onPress, onDrag);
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
        onClick={(event) => isEcho(event) || onPress(square)}
        onContextMenu={(event) => onContextMenu(event, square)}
        onKeyDown={(event) => onKeyDown(event, square)}
        onPointerEnter={() => invitation && setPointedAt(square)}
      >
        {invitation && square === invited && <PieceIcon name={invitation} />}
      </div>
    );
  };

  return (
    <Picture drawing={drawing}>
      <div
        ref={grid}
        role="grid"
        aria-label="Board"
        class={onDrag ? "grid held" : "grid"}
        {...listeners}
      >
        {drawing.rows.map((label, row) => (
          <div key={label} role="row">
            {drawing.columns.map((_, column) => cell(row * columns + column))}
          </div>
        ))}
      </div>
    </Picture>
  );
}
