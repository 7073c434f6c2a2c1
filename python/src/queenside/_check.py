"""Judges an answer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsIndex, TypeAlias

from . import _native
from ._board import Arrangement, Board, Pieces, as_question, spelt
from ._input import Source, as_text, whole
from ._puzzle import Problem
from ._settings import Base, Settings, first_column

AnswerFormat: TypeAlias = Literal[
    "columns",
    "table",
    "pairs",
    "squares",
    "matrix",
    "boards",
    "side-by-side",
    "json",
    "csv",
    "asp",
    "dimacs",
    "count",
    "none",
]


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with an answer."""

    kind: str
    """The rule that is broken, such as `attack`, `blocked` or `missing`."""
    message: str
    """A sentence for the author of the answer."""
    index: int | None
    """Which placement of the answer it is in, from 0."""
    squares: list[tuple[int, int]]
    """The squares at fault as (row, column), from 0."""
    missing: Any
    """The solution that the answer lacks, or `None`: each row's column, or an `Arrangement`."""

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Report:
    """The verdict on an answer. It is true if the answer is right."""

    faults: list[Fault]
    truncated: bool
    """Whether there are more faults than it names."""
    diagnosis: str | None = field(default=None, compare=False)
    """What is wrong with the whole answer, in one line, or `None` if it is right."""
    read_as: str | None = field(default=None, compare=False)
    """The format that the answer was read in."""
    passed_over: list[int] = field(default_factory=list, compare=False)
    """The lines, from 1, that have text but no part in the answer."""

    @property
    def valid(self) -> bool:
        """Whether the answer is right."""
        return not self.faults

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True)
class Asked:
    """An answer, and how the native module is to take it."""

    text: bytes
    all: bool
    read_as: AnswerFormat | None
    base: int | None


def check(
    answer: Source | SupportsIndex | Arrangement | None,
    problem: Problem | Board | None = None,
    *,
    pieces: Pieces | None = None,
    torus: bool = False,
    all: bool = False,
    read_as: AnswerFormat | None = None,
    base: Base | None = None,
    timeout: float | None = None,
) -> Report:
    """Whether placements are right and, if not, why.

    `answer` is a list of columns, a board as its rows, an iterable of either, or any program's
    output, whose format `read_as` may name. An integer claims a count of solutions, and `None`
    that there is none. Without `base`, columns count from 1 if a list holds n and no 0. Without a
    `problem`, the board is plain. With `all`, the answer must hold every solution once, in any
    order. `pieces` and `torus` are as for `Board`, and then an answer may be of `Arrangement`s.

    >>> check([1, 3, 0, 2]).valid
    True
    >>> check(92, 8).valid
    True
    >>> check([[1, 3, 0, 2]], all=True).faults[0].missing
    [2, 0, 3, 1]
    >>> check([[1, 3, 0, 2], [3, 2, 1, 0]], all=True).diagnosis
    '1 of 2 is wrong, along / diagonals; 1 of 2 is missing'
    """
    board = None if problem is None else as_question(problem, None, pieces, torus)
    has_others = pieces is not None or torus
    is_for_pieces = has_others if board is None else isinstance(board, _native.Board)
    if answer is None:
        text, read_as = b"no solution", "none"
    elif isinstance(answer, bool):
        raise TypeError("expected text, a path, a list or a count, not bool")
    # NumPy's arrays claim to be integers too.
    elif isinstance(answer, SupportsIndex) and not isinstance(answer, Iterable):
        count = whole("the count", answer, bits=4096 if is_for_pieces else 128)
        text, read_as = b"%d" % count, "count"
    elif isinstance(answer, Arrangement):
        text = as_text(_as_json(answer))
    elif is_for_pieces and isinstance(answer, list | tuple | set | Iterator):
        text = as_text(_as_json(a) if isinstance(a, Arrangement) else a for a in answer)
    else:
        text = as_text(answer)
    # The one solution of n = 0 is an empty list, which is printed as nothing.
    is_nothing = not text.strip() or (text == b"[]" and not all)
    if isinstance(board, _native.Problem) and board.size == 0 and is_nothing:
        text = b"[[]]"
    asked = Asked(text, all, read_as, None if base is None else first_column(base))
    settings = Settings(timeout=timeout)
    if isinstance(board, _native.Problem) or (board is None and not has_others):
        found = _native.check(asked, board, settings)
    else:
        rules = "queen" if pieces is None else spelt(pieces), torus
        found = _native.check_pieces(asked, board, rules, settings)
    for fault in found["faults"]:
        if isinstance(fault["missing"], tuple):
            fault["missing"] = Arrangement(*fault["missing"])
    faults = [Fault(**fault) for fault in found["faults"]]
    return Report(
        faults, found["truncated"], found["diagnosis"], found["read_as"], found["passed_over"]
    )


def _as_json(found: Arrangement) -> dict[str, object]:
    pieces = [{"piece": name, "square": square} for name, square in found.pieces]
    return {"height": found.height, "width": found.width, "pieces": pieces}
