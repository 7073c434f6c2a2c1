"""A board for queens, with its conditions."""

import operator
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal, SupportsIndex, TypeAlias

from . import _native
from ._input import Source, as_text, whole

ProblemFormat: TypeAlias = Literal["size", "grid", "fen", "json", "csv", "essence", "asp"]


class Puzzle:
    """A board with conditions. Rows and columns count from 0, at the top left.

    `board` is a size, a grid of `Q`, `.` and `x`, Essence parameters or ASP facts. With `regions`
    it is a grid of labels: one queen stands in each row, column and region, and no two touch.
    `read_as` names its format, so that nothing is guessed.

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
        read_as: ProblemFormat | None = None,
        queens: Iterable[Sequence[int]] = (),
        blocked: Iterable[Sequence[int]] = (),
        rising: Iterable[int] = (),
        falling: Iterable[int] = (),
    ) -> None:
        # NumPy's arrays claim to be integers too.
        if isinstance(board, SupportsIndex) and not isinstance(board, Iterable):
            if regions:
                raise ValueError("regions=True needs a grid of regions, not a board size")
            board = str(operator.index(board))
        text = as_text(board)
        queens, blocked = _squares(queens), _squares(blocked)
        rising, falling = _diagonals(rising), _diagonals(falling)
        self._problem = _native.Problem(text, regions, read_as)
        if queens or blocked or rising or falling:
            self._problem = self._problem.with_conditions(queens, blocked, rising, falling)
        self._remake = partial(
            Puzzle,
            text,
            regions=regions,
            read_as=read_as,
            queens=queens,
            blocked=blocked,
            rising=rising,
            falling=falling,
        )

    @property
    def size(self) -> int:
        """The number of rows, columns and queens."""
        return self._problem.size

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
        return f"<Puzzle of n = {self.size}>"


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


def _squares(pairs: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    return [(whole("a row", row), whole("a column", column)) for row, column in pairs]


def _diagonals(numbers: Iterable[int]) -> list[int]:
    return [whole("a diagonal", number) for number in numbers]
