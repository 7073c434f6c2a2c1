"""FEN text to captures and attacks, against python-chess, which must be installed.

The positions come from seeded random games. It fails if an answer differs or a target is missed.
"""

import importlib
import random
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

import queenside

chess = importlib.import_module("chess")

POSITIONS = 20_000
PASSES = 5
TARGET_RATIO = 20
SQUARE = "e4"
SLIDES = [
    (chess.BB_RANK_MASKS, chess.BB_RANK_ATTACKS),
    (chess.BB_FILE_MASKS, chess.BB_FILE_ATTACKS),
    (chess.BB_DIAG_MASKS, chess.BB_DIAG_ATTACKS),
]

Job = Callable[[], Iterable[object]]


def played() -> list[str]:
    chance, board = random.Random(1), chess.Board()
    fens: list[str] = []
    while len(fens) < POSITIONS:
        if (moves := list(board.legal_moves)) and board.fullmove_number <= 50:
            board.push(chance.choice(moves))
            fens.append(board.fen())
        else:
            board.reset()
    return fens


def their_captures(fen: str) -> list[str]:
    return sorted(move.uci() for move in chess.Board(fen).generate_legal_captures())


def their_attacks(fen: str, only: str | None = None, is_brief: bool = False) -> dict[str, object]:
    """The attackers and, unless `is_brief`, the x-rays and the pin. Ours also finds what hangs."""
    board, found = chess.Board(fen), dict[str, object]()

    def names(mask: int) -> list[str]:
        return sorted(chess.SQUARE_NAMES[it] for it in chess.scan_forward(mask))

    for square in [chess.parse_square(only)] if only else chess.scan_forward(board.occupied):
        white, black = (board.attackers_mask(side, square) for side in chess.COLORS)
        facts: list[object] = [names(white), names(black)]
        if not is_brief:
            nearest = sum(seen[square][lines[square] & board.occupied] for lines, seen in SLIDES)
            rest = board.occupied & ~nearest
            behind = sum(board.attackers_mask(side, square, rest) for side in chess.COLORS)
            side = board.color_at(square)
            facts += [
                names(behind & ~white & ~black),
                side is not None and board.is_pinned(side, square),
            ]
        found[chess.SQUARE_NAMES[square]] = facts
    return found


def require_agreement(fens: list[str]) -> None:
    answers = queenside.captures_each(fens, uci=True), queenside.attacks_each(fens)
    for fen, captures, attacks in zip(fens, *answers, strict=True):
        facts = {
            at: [it.white, it.black, it.xray, bool(it.pinned_by)] for at, it in attacks.items()
        }
        if (captures, facts) != (their_captures(fen), their_attacks(fen)):
            sys.exit(f"the answers differ for {fen}")


def race(name: str, ours: Job, theirs: Job) -> float:
    """How many times as fast ours is, from the best pass of each."""
    best = [float("inf")] * 2
    for _ in range(PASSES):
        for index, job in enumerate([ours, theirs]):
            start = time.perf_counter()
            deque(job(), maxlen=0)
            best[index] = min(best[index], (time.perf_counter() - start) * 1e6 / POSITIONS)
    ratio = best[1] / best[0]
    print(f"{name:30} {best[0]:6.2f} µs, python-chess {best[1]:6.1f} µs: {ratio:5.1f} times")
    return ratio


def main(file: Path) -> None:
    fens = played()
    file.write_text("\n".join(fens))
    require_agreement(fens)

    def captures() -> Iterable[object]:
        return map(their_captures, fens)

    def on_one() -> Iterable[object]:
        return (their_attacks(fen, SQUARE) for fen in fens)

    def on_all() -> Iterable[object]:
        return map(their_attacks, fens)

    def briefly() -> Iterable[object]:
        return (their_attacks(fen, is_brief=True) for fen in fens)

    batches = [
        race("captures_each, a list", lambda: queenside.captures_each(fens, uci=True), captures),
        race("captures_each, a file", lambda: queenside.captures_each(file, uci=True), captures),
        race("attacks_each, one square", lambda: queenside.attacks_each(fens, SQUARE), on_one),
        race("attacks_each, every piece", lambda: queenside.attacks_each(fens), on_all),
    ]
    race("  against attackers alone", lambda: queenside.attacks_each(fens), briefly)
    race("captures, one call", lambda: map(queenside.captures, fens), captures)
    race("attacks, one call", lambda: map(queenside.attacks, fens), on_all)
    if min(batches) < TARGET_RATIO:
        sys.exit(f"the target for each batch is {TARGET_RATIO} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder, "positions.fen"))
