// Follows a mouse, a pen or a finger over the squares of a board.

import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";

/** Across and down from the board's top left corner, in squares. */
type Point = [x: number, y: number];

/** The distances, in squares: a tap may slip so far, and a path is looked at so often. */
const SLIP = 0.35;
const STRIDE = 0.1;
/** From a square's middle. It leaves out the very corners, which a diagonal stroke would graze. */
const REACH = 0.6;
/** A click this soon after a release is the browser's report of the same press. */
const ECHO_MILLISECONDS = 500;

export interface DragPart {
  /** Whether its squares begin with the one on which the drag started. */
  isFirst: boolean;
  /** Whether the drag has changed something already, so that one Undo must take back both. */
  joinsLast: boolean;
}

/** Takes the squares that a drag has just touched, and tells whether it changed any. */
export type OnDrag = (squares: number[], part: DragPart) => boolean;

interface Stroke {
  square: number;
  start: Point;
  last: Point;
  /** The squares that were touched since the last report. */
  touched: number[];
  isDrag: boolean;
  hasChanged: boolean;
  /** Two fingers at once may each tap, but what they drag is a pinch. */
  isAlone: boolean;
}

interface Dragging {
  /** For the element that covers the board. */
  listeners: HTMLAttributes<HTMLDivElement>;
  /** Whether a pointer has already made this click's press. */
  isEcho: (click: MouseEvent) => boolean;
}

const distance = ([x, y]: Point, [farX, farY]: Point): number => Math.hypot(farX - x, farY - y);

function along(from: Point, to: Point): Point[] {
  const strides = Math.ceil(distance(from, to) / STRIDE);
  return Array.from({ length: strides }, (_, index): Point => {
    const share = (index + 1) / strides;
    return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  });
}

export function useDragging(
  [rows, columns]: [number, number],
  onPress: (square: number) => void,
  onDrag: OnDrag | undefined,
): Dragging {
  const { current: strokes } = useRef(new Map<number, Stroke>());
  const releasedAt = useRef(-Infinity);

  const pointOf = ({ clientX, clientY }: PointerEvent, board: Element): Point => {
    const { left, top, width, height } = board.getBoundingClientRect();
    return [((clientX - left) / width) * columns, ((clientY - top) / height) * rows];
  };
  const isOnBoard = ([x, y]: Point): boolean => x >= 0 && x < columns && y >= 0 && y < rows;
  const squareAt = ([x, y]: Point): number => Math.floor(y) * columns + Math.floor(x);
  const touches = (point: Point): boolean =>
    isOnBoard(point) && distance([point[0] % 1, point[1] % 1], [0.5, 0.5]) <= REACH;

  const listeners: Dragging["listeners"] = {
    onPointerDown(event) {
      const start = pointOf(event, event.currentTarget);
      // On a Mac, a click with Ctrl is the other button.
      if (event.button !== 0 || event.ctrlKey || !isOnBoard(start)) return;
      if (event.isPrimary) strokes.clear();
      for (const other of strokes.values()) other.isAlone = false;
      const square = squareAt(start);
      const state = {
        touched: [square],
        isDrag: false,
        hasChanged: false,
        isAlone: event.isPrimary,
      };
      strokes.set(event.pointerId, { square, start, last: start, ...state });
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const stroke = strokes.get(event.pointerId);
      if (!stroke) return;
      // A busy page gets several moves as one event, and a straight line would cut their corners.
      for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const point = pointOf(move, event.currentTarget);
        stroke.touched.push(...along(stroke.last, point).filter(touches).map(squareAt));
        stroke.last = point;
      }
      const hasLeft = stroke.touched.some((square) => square !== stroke.square);
      const isDrag = stroke.isDrag || (hasLeft && distance(stroke.start, stroke.last) > SLIP);
      if (!isDrag || !stroke.isAlone) return;
      const part = { isFirst: !stroke.isDrag, joinsLast: stroke.hasChanged };
      if (onDrag?.([...new Set(stroke.touched)], part)) stroke.hasChanged = true;
      stroke.touched = [];
      stroke.isDrag = true;
    },
    onPointerUp(event) {
      const stroke = strokes.get(event.pointerId);
      if (!stroke) return;
      strokes.delete(event.pointerId);
      releasedAt.current = event.timeStamp;
      // A finger alone may also slide about within its square.
      const isTap = distance(stroke.start, stroke.last) < (stroke.isAlone ? 1.5 : SLIP);
      if (isTap && !stroke.isDrag) onPress(stroke.square);
    },
    onPointerCancel: (event) => strokes.delete(event.pointerId),
    // Safari swipes back from the edge of the screen whatever the style sheet says.
    onTouchStart: (event) => event.preventDefault(),
  };
  return {
    listeners: onDrag ? listeners : {},
    isEcho: (click) => click.timeStamp - releasedAt.current < ECHO_MILLISECONDS,
  };
}
