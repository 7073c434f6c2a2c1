// The saved games, each with its state and its times.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { closeScreen, type PartProps } from "../../state/history.ts";
import { current } from "../../state/steps.ts";
import { Button } from "../../ui/controls.tsx";
import { Thumbnail } from "../../ui/Picture.tsx";
import { revealResult } from "../../ui/reveal.ts";
import { onAClock } from "../../words.ts";
import {
  gameOn,
  isStarted,
  MOST_GAMES,
  opening,
  remove,
  type SavedGame,
  useSavedGames,
} from "./games.ts";
import { openAsGame, PastePuzzle } from "./PastePuzzle.tsx";
import { placedOn, puzzleWithKey, titleOf } from "./puzzle.ts";
import { useTime } from "./times.ts";

function Card({ saved, change }: PartProps & { saved: SavedGame }): VNode | null {
  const puzzle = puzzleWithKey(saved.puzzle, saved.colors);
  const { elapsed, finishedIn, best } = useTime(saved.puzzle);
  const game = gameOn(puzzle, current(saved));
  if (!game) return null;
  const state = game.isSolved
    ? "✓ Solved"
    : isStarted(saved)
      ? placedOn(game, puzzle)
      : "Not started";
  const time = game.isSolved ? finishedIn : isStarted(saved) && elapsed;
  const open = (): void => {
    change(opening(puzzle));
    revealResult();
  };
  const askToRemove = (): void => {
    if (confirm("Remove this game, with its marks and times?")) remove(puzzle);
  };
  return (
    <li>
      <Button onClick={open}>
        <Thumbnail drawing={game.drawing} />
        <span>
          <b>{titleOf(puzzle)}</b>
          <span>{time ? `${state} in ${onAClock(time)}` : state}</span>
          <span>{best === undefined ? "No best time yet" : `Best time ${onAClock(best)}`}</span>
        </span>
      </Button>
      <Button label="Remove" onClick={askToRemove}>
        ×
      </Button>
    </li>
  );
}

export function GameList(props: PartProps): VNode {
  const games = useSavedGames();
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <main class="stack">
      <header class="title">
        <h1>My games</h1>
        <Button onClick={() => closeScreen("games")}>Back to the game</Button>
      </header>
      <p class="aside">
        This browser keeps the last {MOST_GAMES} puzzles that you have played, pasted or painted.
      </p>
      {games.length === 0 && <p class="vacant">There are none yet.</p>}
      <ul class="cards" aria-label="Games">
        {games.map((saved) => (
          <Card key={saved.puzzle} {...props} saved={saved} />
        ))}
      </ul>
      <div class="row">
        <PastePuzzle {...props} open={openAsGame} />
      </div>
    </main>
  );
}
