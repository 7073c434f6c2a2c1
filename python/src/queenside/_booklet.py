"""A book of puzzles to print."""

from collections.abc import Iterable
from typing import cast

from . import _native
from ._drawing import save_as
from ._input import FileName, finite, warn
from ._puzzle import Problem, as_native, read_each
from ._regions import Generated
from ._settings import Settings
from ._text import Source, is_text


class Booklet(str):
    """The text of a web page that prints on A4 or Letter."""

    __slots__ = ()

    def save(self, path: FileName) -> None:
        """Writes the file, for a browser to open and print."""
        save_as((".html", ".htm"), path, self)

    def __repr__(self) -> str:
        return '<Booklet: save("booklet.html"), then open and print that>'


def booklet(
    puzzles: Source | Iterable[Problem | Generated], *, timeout: float | None = None
) -> Booklet:
    """The puzzles in black and white, numbered and graded, with their solutions at the back.

    They are a list, or a text or a file with many. One that cannot be read or has no solution is a
    `ValueError`. One with several solutions is printed as such, with an `InputWarning`.

    >>> "Solutions" in booklet(["BABB/BBBB/CCDD/CCDD"])
    True
    """
    items = (
        read_each(puzzles) if is_text(puzzles) else cast("Iterable[Problem | Generated]", puzzles)
    )
    problems = [_problem(number, item) for number, item in enumerate(finite("puzzles", items), 1)]
    if not problems:
        raise ValueError("a booklet needs at least one puzzle")
    html, ambiguous = _native.booklet(problems, Settings(timeout=timeout))
    warn(f"puzzle {number} has several solutions" for number in ambiguous)
    return Booklet(html)


def _problem(number: int, item: Problem | Generated | ValueError) -> _native.Problem:
    try:
        if isinstance(item, ValueError):
            raise item
        return as_native(item.puzzle if isinstance(item, Generated) else item)
    except ValueError as error:
        raise ValueError(f"puzzle {number}: {error}") from None
