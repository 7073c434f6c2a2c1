// What a tap, a drag and a key do to the marks of a puzzle.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Drawing, Game } from "../../engine/questions.ts";
import { BLOCKED as CROSS, cellAt, FREE, toggled, withCells } from "../../grid.ts";
import { Board } from "../../ui/Board.tsx";
import type { OnDrag } from "../../ui/drag.ts";
import type { Moves } from "./moves.ts";
import { STAR } from "./puzzle.ts";

const KEYS = new Map(
  Object.entries({ q: STAR, s: STAR, "*": STAR, x: CROSS, delete: FREE, backspace: FREE }),
);

interface GameBoardProps {
  drawing: Drawing;
  game: Game;
  make: Moves["make"];
}

export function GameBoard({ drawing, game, make }: GameBoardProps): VNode {
  // A stray tap must not spoil a finished board.
  const isOpen = (square: number): boolean => !game.isSolved && !game.fixed.includes(square);
  const put = (mark: string) => (square: number) =>
    isOpen(square) && make((grid) => toggled(grid, square, mark));

  const cycled = (grid: string, square: number): string => {
    const mark = cellAt(grid, square);
    const isCrossed = mark === CROSS || game.autoCrosses.includes(square);
    return withCells(grid, [square], mark === STAR ? FREE : isCrossed ? STAR : CROSS);
  };

  const erases = useRef(false);
  const onDrag: OnDrag = (squares, { isFirst, joinsLast }) => {
    const move = (grid: string): string => {
      // A drag from one of the player's crosses takes crosses away.
      if (isFirst) erases.current = cellAt(grid, squares[0] ?? 0) === CROSS;
      const own = squares.filter((at) => isOpen(at) && cellAt(grid, at) !== STAR);
      return withCells(grid, own, erases.current ? FREE : CROSS);
    };
    return make(move, joinsLast);
  };

  const keyAction = (key: string): ((square: number) => void) | undefined => {
    const mark = KEYS.get(key.toLowerCase());
    return mark ? put(mark) : undefined;
  };
  return (
    <Board
      drawing={drawing}
      onPress={(square) => isOpen(square) && make((grid) => cycled(grid, square))}
      onOtherPress={put(CROSS)}
      keyAction={keyAction}
      onDrag={onDrag}
    />
  );
}
