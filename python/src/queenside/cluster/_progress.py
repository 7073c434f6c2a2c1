"""Shows how far a count has come."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from typing import TypeAlias

from .._progress import Bar, in_notebook

Report: TypeAlias = Callable[[int, int], object]
"""Gets the number of pieces recorded, and the number of all."""

LONGEST_SILENCE_SECONDS = 60.0


def shown() -> AbstractContextManager[Report]:
    """A bar in a notebook or on a terminal, and otherwise lines that suit a log."""
    if in_notebook():
        return _notebook_bar()
    return _bar() if _on_terminal() else nullcontext(_Lines())


def in_words(recorded: int, pieces: int) -> str:
    return f"the journal holds {recorded} of {pieces} pieces"


@contextmanager
def _notebook_bar() -> Iterator[Report]:
    with closing(Bar()) as bar:
        yield lambda recorded, pieces: bar(recorded / pieces if pieces else 1.0)


@contextmanager
def _bar() -> Iterator[Report]:
    from tqdm import tqdm

    bar = None

    def report(recorded: int, pieces: int) -> None:
        nonlocal bar
        if bar is None:
            bar = tqdm(total=pieces, initial=recorded, unit="piece", smoothing=0, leave=False)
        bar.update(recorded - bar.n)

    try:
        yield report
    finally:
        if bar is not None:
            bar.close()


class _Lines:
    """Writes a line at the start, at the end, and ever more rarely between."""

    def __init__(self) -> None:
        self._due = time.monotonic()
        self._silence = 1.0

    def __call__(self, recorded: int, pieces: int) -> None:
        now = time.monotonic()
        if now >= self._due or recorded == pieces:
            note(f"{100 * recorded // pieces if pieces else 100:3}%: {in_words(recorded, pieces)}")
            self._due = now + self._silence
            self._silence = min(2 * self._silence, LONGEST_SILENCE_SECONDS)


def note(message: str) -> None:
    """Writes a line to standard error. A closed one must not end a count."""
    # A file's name must not steer the terminal.
    shown = "".join(it if it.isprintable() or it == "\n" else "\ufffd" for it in message)
    if sys.stderr is not None:
        with suppress(OSError, ValueError):
            print(shown, file=sys.stderr, flush=True)


def note_above_bar(message: str) -> None:
    """`note`, for use while progress is `shown`."""
    if not _on_terminal():
        return note(message)
    from tqdm import tqdm

    with tqdm.external_write_mode(sys.stderr):
        note(message)


def _on_terminal() -> bool:
    return sys.stderr is not None and not sys.stderr.closed and sys.stderr.isatty()
