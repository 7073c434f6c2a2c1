"""A board for queens, with its conditions."""

import json
import operator
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, SupportsIndex, TypeAlias, cast

from . import _native
from ._colours import with_colours_as_regions
from ._drawing import Drawable, Drawing
from ._input import finite, identified, is_integer, warn, whole
from ._objects import is_table, records, with_index
from ._settings import Settings
from ._squares import Square, Squares, squares
from ._text import Source, Subject, as_text

ProblemFormat: TypeAlias = Literal[
    "size", "grid", "fen", "json", "csv", "essence", "asp", "link", "line"
]

PROBLEM = Subject(
    name="a problem",
    understood="a board size as an integer, a Puzzle such as Generated.puzzle, text, a path, an "
    "open file, a chess.Board, or rows in a list, an array or a DataFrame. For {row: column}, use "
    "Puzzle(n, queens=...)",
    most_items=_native.MAX_PUZZLE_SIZE,
    takes_images=True,
)
_PROBLEMS = replace(PROBLEM, name="a list of problems", most_items=100_000_000)


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What the native module makes the library's reader from."""

    regions: bool = False
    stars: int | None = None
    diagonals: int | None = None
    read_as: ProblemFormat | None = None
    pieces: str | None = None
    torus: bool = False

    def __post_init__(self) -> None:
        for name, number in ("stars", self.stars), ("diagonals", self.diagonals):
            if number is not None:
                whole(name, number)


class Puzzle(Drawable):
    """A board with conditions. Rows and columns count from 0, at the top left.

    `board` is a size, a grid of `Q`, `.` and `x`, a boolean array of the given queens, Essence
    parameters or ASP facts. It may also be a grid of labels, or a screenshot as a path, a file or
    bytes: one queen then stands in each row, column and region, and no two touch. `regions` says so
    of a grid that could be something else. `stars` makes it a Star Battle with so many in each.
    `read_as` names the format, so that nothing is guessed. `diagonals` excludes only the first so
    many diagonals of an Essence file.

    The other arguments add conditions. `queens` and `blocked` are (row, column) pairs, a
    `{row: column}` dict, a boolean array or `numpy.where` of one. No queen may stand where
    row + column is in `rising`, or where row - column + n - 1 is in `falling`.

    Its `str` reads back as an equal puzzle: a grid if that says everything, and otherwise JSON.

    >>> Puzzle(4, queens=[(1, 0)]) == Puzzle("..../Q.../..../....")
    True
    """

    id: Any = None
    """That of its line or record, if it is from `read_each`."""

    def __init__(
        self,
        board: SupportsIndex | Source,
        *,
        regions: bool = False,
        stars: int | None = None,
        diagonals: int | None = None,
        read_as: ProblemFormat | None = None,
        queens: Squares = (),
        blocked: Squares = (),
        rising: Iterable[int] = (),
        falling: Iterable[int] = (),
    ) -> None:
        if is_integer(board) and (regions or stars is not None):
            option = "regions=True" if regions else "stars"
            raise ValueError(f"{option} needs a grid of regions, not a board size")
        text = problem_text(board, read_as)
        reading = Reading(regions=regions, stars=stars, diagonals=diagonals, read_as=read_as)
        self._problem = read_problem(text, reading)
        if not self._problem.is_n_queens:
            raise _needs_board(self._problem)
        n = self._problem.size
        queens, blocked = squares("queens", queens, n, n), squares("blocked", blocked, n, n)
        rising, falling = _diagonals("rising", rising), _diagonals("falling", falling)
        if queens or blocked or rising or falling:
            given = [("queen", square) for square in queens]
            self._problem = self._problem.with_conditions(given, blocked, rising, falling)
        self._remake = partial(
            Puzzle,
            text,
            regions=regions,
            stars=stars,
            diagonals=diagonals,
            read_as=read_as,
            queens=queens,
            blocked=blocked,
            rising=rising,
            falling=falling,
        )

    @property
    def size(self) -> int:
        """The number of rows and of columns."""
        return self._problem.size

    @property
    def stars(self) -> int:
        """The number of queens or stars in each row."""
        return self._problem.stars

    @property
    def queens(self) -> list[Square]:
        """The given queens, in reading order."""
        return self._problem.queens

    @property
    def blocked(self) -> list[Square]:
        """The squares that take no queen, in reading order, with holes and excluded diagonals."""
        found: list[Square] = []
        for row in range(0 if self._problem.is_plain else self.size):
            found += self._problem.blocked_in(row)
        return found

    @property
    def regions(self) -> list[list[str]] | None:
        """The label of each square's region, row by row, or `None`. A hole is `"#"`."""
        if not self._problem.has_regions:
            return None
        return [self._problem.labels_in(row) for row in range(self.size)]

    @property
    def how_read(self) -> str | None:
        """If it is from a screenshot, the size that was found there, and why it has its stars."""
        return self._problem.how_read()

    @property
    def contradiction(self) -> str | None:
        """Why the given queens leave no solution, if they break a rule themselves."""
        return self._problem.contradiction()

    def __eq__(self, other: object) -> bool:
        return self._problem == other._problem if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.size, *self.queens))

    def __reduce__(self) -> tuple["partial[Puzzle]", tuple[()]]:
        return self._remake, ()

    def __repr__(self) -> str:
        stars = f" with {self.stars} stars" if self.stars > 1 else ""
        return f"<Puzzle of n = {self.size}{stars}>"

    def __str__(self) -> str:
        # Stars that are stated need no search for those that were meant.
        own = self._problem.with_stars(self.stars) if self._problem.has_regions else self._problem
        written = own.written("json", Settings())
        # As an argument of the program, the grid `.` would be a folder.
        if 1 < self.size <= _native.MAX_PICTURE_SIZE:
            grid = _as_grid(json.loads(written))
            # The reader knows best which labels and conditions a grid can hold.
            with suppress(ValueError):
                if _native.Problem(grid.encode(), Reading()).written("json", Settings()) == written:
                    return grid
        return written.rstrip()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": self._in_text()}

    def _drawing(self) -> Drawing:
        title = f"{self.stars} stars in each row, column and region" if self.stars > 1 else ""
        return Drawing([self._problem.picture(None).titled(title)])


Problem: TypeAlias = SupportsIndex | Source | Puzzle
"""A `Puzzle`, or anything that makes one."""


def problem_text(board: object, read_as: ProblemFormat | None = None) -> bytes:
    """The text of a size, or of any other problem."""
    if is_integer(board):
        return b"%d" % operator.index(board)
    return as_text(board if read_as else with_colours_as_regions(board), PROBLEM)


def read_problem(text: bytes, reading: Reading) -> _native.Problem:
    """The problem in `text`, with a warning of the lines that had no part in it."""
    problem = _native.Problem(text, reading)
    if lines := problem.passed_over():
        warn([f"{lines} of the problem"])
    return problem


def as_puzzle(problem: Problem, read_as: ProblemFormat | None = None) -> Puzzle:
    """`problem`, read if it is not yet a `Puzzle`."""
    if not isinstance(problem, Puzzle):
        return Puzzle(problem, read_as=read_as)
    if read_as is not None:
        raise ValueError("a Puzzle has been read already; give read_as to Puzzle() instead")
    return problem


def as_native(problem: Problem) -> _native.Problem:
    """The library's form of `problem`."""
    return as_puzzle(problem)._problem


def read_each(
    source: Source,
    *,
    regions: bool = False,
    stars: int | None = None,
    read_as: ProblemFormat | None = None,
) -> list[Puzzle | ValueError]:
    """The puzzles of a text that has many: one a line, JSON Lines, or grids between empty lines.

    One that cannot be read gives its error in its place. Both have the `id` of their input.

    >>> read_each("4x1.AABBAABBCCDDCCDD\\n8")
    [<Puzzle of n = 4>, <Puzzle of n = 8>]
    """
    if is_table(table := with_index(source)) and len(table.columns) > 1:
        source = records(table)
    return _read_each(
        as_text(source, _PROBLEMS), Reading(regions=regions, stars=stars, read_as=read_as)
    )


def _read_each(text: bytes, reading: Reading) -> list[Puzzle | ValueError]:
    def puzzle(index: int, problem: _native.Problem | ValueError) -> Puzzle | ValueError:
        if isinstance(problem, ValueError):
            return problem
        if not problem.is_n_queens:
            return ValueError(f"item {index}: {_needs_board(problem)}")
        made = Puzzle.__new__(Puzzle)
        made._problem, made._remake = problem, partial(_read_one, text, reading, index)
        return made

    found = enumerate(_native.read_each(text, reading))
    return [
        identified(json.loads(id_json), puzzle(index, item)) for index, (id_json, item) in found
    ]


def _read_one(text: bytes, reading: Reading, index: int) -> Puzzle:
    return cast(Puzzle, _read_each(text, reading)[index])


def _needs_board(problem: _native.Problem) -> ValueError:
    return ValueError(f"a Puzzle is square and flat, and is for n queens; use Board for {problem}")


def _as_grid(fields: dict[str, Any]) -> str:
    """The regions of a problem's JSON under their stars, or else its queens and blocked squares."""
    if regions := fields.get("regions"):
        width = max(len(label) for row in regions for label in row)
        rows = [" ".join(label.ljust(width) for label in row).rstrip() for row in regions]
        return "\n".join([f"{fields['stars']} star{'s' * (fields['stars'] > 1)}", *rows])
    cells = [["."] * fields["n"] for _ in range(fields["n"])]
    for key, mark in ("blocked", "x"), ("queens", "Q"):
        for row, column in fields.get(key, ()):
            cells[row][column] = mark
    return "\n".join(map(" ".join, cells))


def _diagonals(name: str, numbers: Iterable[int]) -> list[int]:
    return [whole("a diagonal", number) for number in finite(name, numbers)]
