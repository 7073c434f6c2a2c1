"""Shows how far a long job has come, in a notebook or on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias

Watcher: TypeAlias = Callable[[float], object]
Progress: TypeAlias = bool | Watcher | None
"""`True` for a bar, or a function that gets the share that is done, from 0 to 1."""

_REDRAW_SECONDS = 0.2
_BAR_LETTERS = 30
_UNITS = {"years": 31_557_600, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}


@contextmanager
def watched(progress: Progress) -> Iterator[Watcher | None]:
    """The function to call while the block's job runs. It hears 1 only once that has succeeded."""
    if progress is None or progress is False:
        yield None
        return
    if progress is not True and not callable(progress):
        raise TypeError(f"expected progress as a bool or a function, not {type(progress).__name__}")
    watch, furthest = Bar() if progress is True else progress, 0.0

    def onward(share: float) -> None:
        # A job may have several stages, and each starts from 0.
        nonlocal furthest
        furthest = max(furthest, min(share, 0.9999))
        watch(furthest)

    try:
        watch(0.0)
        yield onward
        watch(1.0)
    finally:
        if isinstance(watch, Bar):
            watch.close()


def in_words(seconds: float) -> str:
    """A time in the largest unit of which it has two."""
    if 0 < seconds < 0.01:
        return f"{1000 * seconds:.2g} ms"
    fitting = ((unit, length) for unit, length in _UNITS.items() if seconds >= 2 * length)
    unit, length = next(fitting, ("seconds", 1))
    amount = seconds / length
    number = f"{amount:.0f}" if amount >= 10 else f"{amount:.2g}"
    return "1 second" if number == "1" else f"{number} {unit}"


def in_notebook() -> bool:
    """Whether this is a Jupyter kernel. If IPython is not loaded, it is none."""
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class Bar:
    """A function that shows a share, with the time that is left."""

    def __init__(self) -> None:
        self._show = _Notebook() if in_notebook() else _Terminal()
        self._start = self._due = time.monotonic()
        self._share = 0.0
        self._first_seen: tuple[float, float] | None = None

    def __call__(self, share: float) -> None:
        now, self._share = time.monotonic(), share
        # A resumed count starts part of the way, so time only what is seen to be done.
        if share > 0 and self._first_seen is None:
            self._first_seen = now, share
        if now >= self._due and share < 1:
            self._due = now + _REDRAW_SECONDS
            since, before = self._first_seen or (now, share)
            left = (now - since) * (1 - share) / (share - before) if share > before else None
            self._show(share, "" if left is None else f"{in_words(left)} left", is_last=False)

    def close(self) -> None:
        """Leaves the bar as far as it came."""
        ending = "done in" if self._share == 1 else "stopped after"
        taken = in_words(round(time.monotonic() - self._start, 2))
        self._show(self._share, f"{ending} {taken}", is_last=True)


class _Notebook:
    def __init__(self) -> None:
        self._output: Any = None

    def __call__(self, share: float, words: str, is_last: bool) -> None:
        html = f'<progress value="{share:.4f}"></progress> {int(100 * share)}% {words}'
        forms = {"text/html": html, "text/plain": _line(share, words)}
        if self._output is None:
            self._output = sys.modules["IPython"].display.display(forms, raw=True, display_id=True)
        else:
            self._output.update(forms, raw=True)


class _Terminal:
    """Redraws one line. A log gets a new line for each tenth."""

    def __init__(self) -> None:
        self._tenths = -1

    def __call__(self, share: float, words: str, is_last: bool) -> None:
        # A closed stream must not end a count.
        with suppress(AttributeError, OSError, ValueError):
            if sys.stderr.isatty():
                sys.stderr.write(f"\r{_line(share, words):72}" + "\n" * is_last)
            elif is_last or int(10 * share) > self._tenths:
                self._tenths = int(10 * share)
                sys.stderr.write(_line(share, words) + "\n")
            sys.stderr.flush()


def _line(share: float, words: str) -> str:
    done = "#" * int(share * _BAR_LETTERS)
    return f"[{done:{_BAR_LETTERS}}] {int(100 * share):3}% {words}".rstrip()
