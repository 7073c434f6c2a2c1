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

/** The first squares of a drag begin with the one on which it started. */
export type OnDrag = (squares: number[], isFirst: boolean) => void;

interface Stroke {
  pointer: number;
  square: number;
  start: Point;
  last: Point;
  /** The squares that were touched since the last report. */
  touched: number[];
  isDrag: boolean;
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
  const stroke = useRef<Stroke | null>(null);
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
      if (event.button !== 0 || event.ctrlKey || !event.isPrimary || !isOnBoard(start)) return;
      const [pointer, square] = [event.pointerId, squareAt(start)];
      stroke.current = { pointer, square, start, last: start, touched: [square], isDrag: false };
      event.currentTarget.setPointerCapture(pointer);
    },
    onPointerMove(event) {
      const own = stroke.current;
      if (own?.pointer !== event.pointerId) return;
      // A busy page gets several moves as one event, and a straight line would cut their corners.
      for (const move of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const point = pointOf(move, event.currentTarget);
        own.touched.push(...along(own.last, point).filter(touches).map(squareAt));
        own.last = point;
      }
      const hasLeft = own.touched.some((square) => square !== own.square);
      if (!own.isDrag && !(hasLeft && distance(own.start, own.last) > SLIP)) return;
      onDrag?.([...new Set(own.touched)], !own.isDrag);
      [own.touched, own.isDrag] = [[], true];
    },
    onPointerUp(event) {
      const own = stroke.current;
      if (own?.pointer !== event.pointerId) return;
      [stroke.current, releasedAt.current] = [null, event.timeStamp];
      if (!own.isDrag && distance(own.start, own.last) < 1.5) onPress(own.square);
    },
    onPointerCancel: () => (stroke.current = null),
    // Safari swipes back from the edge of the screen whatever the style sheet says.
    onTouchStart: (event) => event.preventDefault(),
  };
  return {
    listeners: onDrag ? listeners : {},
    isEcho: (click) => click.timeStamp - releasedAt.current < ECHO_MILLISECONDS,
  };
}
