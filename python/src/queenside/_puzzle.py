"""A board for queens, with its conditions."""

import operator
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal, SupportsIndex, TypeAlias, cast

from . import _native
from ._input import Source, as_text, whole

ProblemFormat: TypeAlias = Literal[
    "size", "grid", "fen", "json", "csv", "essence", "asp", "link", "line"
]
Square: TypeAlias = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What the native module makes the library's reader from."""

    regions: bool = False
    or_regions: bool = False
    stars: int | None = None
    diagonals: int | None = None
    read_as: ProblemFormat | None = None

    def __post_init__(self) -> None:
        for name, number in ("stars", self.stars), ("diagonals", self.diagonals):
            if number is not None:
                whole(name, number)


class Puzzle:
    """A board with conditions. Rows and columns count from 0, at the top left.

    `board` is a size, a grid of `Q`, `.` and `x`, Essence parameters or ASP facts. With `regions`
    it is a grid of labels: one queen stands in each row, column and region, and no two touch.
    `stars` makes that a Star Battle with so many in each; a puzz.link address and other texts that
    state their stars need neither. `read_as` names the format, so that nothing is guessed.
    `diagonals` excludes only the first so many diagonals of an Essence file.

    The other arguments add conditions. `queens` and `blocked` are (row, column) pairs. No queen
    may stand where row + column is in `rising`, or where row - column + n - 1 is in `falling`.

    >>> Puzzle(4, queens=[(1, 0)]) == Puzzle("..../Q.../..../....")
    True
    """

    def __init__(
        self,
        board: SupportsIndex | Source,
        *,
        regions: bool = False,
        stars: int | None = None,
        diagonals: int | None = None,
        read_as: ProblemFormat | None = None,
        queens: Iterable[Sequence[int]] = (),
        blocked: Iterable[Sequence[int]] = (),
        rising: Iterable[int] = (),
        falling: Iterable[int] = (),
    ) -> None:
        # NumPy's arrays claim to be integers too.
        if isinstance(board, SupportsIndex) and not isinstance(board, Iterable):
            if regions or stars is not None:
                option = "regions=True" if regions else "stars"
                raise ValueError(f"{option} needs a grid of regions, not a board size")
            board = str(operator.index(board))
        text = as_text(board)
        queens, blocked = squares(queens), squares(blocked)
        rising, falling = _diagonals(rising), _diagonals(falling)
        reading = Reading(regions=regions, stars=stars, diagonals=diagonals, read_as=read_as)
        self._problem = _native.Problem(text, reading)
        if queens or blocked or rising or falling:
            self._problem = self._problem.with_conditions(queens, blocked, rising, falling)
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
    def queens(self) -> list[tuple[int, int]]:
        """The given queens, in reading order."""
        return self._problem.queens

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


Problem: TypeAlias = SupportsIndex | Source | Puzzle
"""A `Puzzle`, or anything that makes one."""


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


def as_native_or_regions(problem: Problem) -> _native.Problem:
    """The same, but a grid of regions needs no `Puzzle` around it."""
    if isinstance(problem, Puzzle) or not isinstance(problem, Iterable | os.PathLike):
        return as_native(problem)
    return _native.Problem(as_text(problem), Reading(or_regions=True))


def read_each(
    source: Source,
    *,
    regions: bool = False,
    stars: int | None = None,
    read_as: ProblemFormat | None = None,
) -> list[Puzzle | ValueError]:
    """The puzzles of a text that has many: one a line, JSON Lines, or grids between empty lines.

    One that cannot be read gives its error in its place.

    >>> read_each("4x1.AABBAABBCCDDCCDD\\n8")
    [<Puzzle of n = 4>, <Puzzle of n = 8>]
    """
    return _read_each(as_text(source), Reading(regions=regions, stars=stars, read_as=read_as))


def _read_each(text: bytes, reading: Reading) -> list[Puzzle | ValueError]:
    def puzzle(index: int, problem: _native.Problem) -> Puzzle:
        made = Puzzle.__new__(Puzzle)
        made._problem, made._remake = problem, partial(_read_one, text, reading, index)
        return made

    found = enumerate(_native.read_each(text, reading))
    return [item if isinstance(item, ValueError) else puzzle(i, item) for i, item in found]


def _read_one(text: bytes, reading: Reading, index: int) -> Puzzle:
    return cast(Puzzle, _read_each(text, reading)[index])


def squares(pairs: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    """Rows and columns, as integers that Rust can take."""
    return [(whole("a row", row), whole("a column", column)) for row, column in pairs]


def _diagonals(numbers: Iterable[int]) -> list[int]:
    return [whole("a diagonal", number) for number in numbers]
