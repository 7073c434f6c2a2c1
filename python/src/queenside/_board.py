"""Other pieces and boards."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from . import _native
from ._drawing import Drawable, Drawing, Svg
from ._input import finite, whole
from ._progress import Progress
from ._puzzle import (
    Problem,
    ProblemFormat,
    Puzzle,
    Reading,
    as_native,
    as_puzzle,
    problem_text,
    read_problem,
)
from ._settings import Settings
from ._squares import Square, Squares, square, squares

Pieces: TypeAlias = str | Mapping[str, int | range | Literal["any", "most"]]
"""As `--pieces` takes them, such as `"king=2,knight=any"`, or the same as a dict."""

_LETTERS = dict(_native.letters())


@dataclass(frozen=True)
class Arrangement(Drawable):
    """A solution that is not one queen in each row. It prints as a grid of letters."""

    height: int
    width: int
    pieces: list[tuple[str, Square]]
    """Each piece's name with its (row, column) from 0, in reading order."""

    def __hash__(self) -> int:
        return hash(tuple(self.pieces))

    def __str__(self) -> str:
        letters = {spot: _LETTERS[name] for name, spot in self.pieces}
        return "\n".join(
            "".join(letters.get((row, column), ".") for column in range(self.width))
            for row in range(self.height)
        )

    def _drawing(self) -> Drawing:
        return Drawing([Board(f"{self.height}x{self.width}")._board.picture(self.pieces)])


class Board(Drawable):
    """Pieces to place on a board of up to 32 x 32, so that none attacks another.

    `board` is a size such as `8` or `"7x9"`, a grid with a letter for each given piece, or a
    `Puzzle`. A bare name in `pieces` means as many as the shorter side is long. Without `pieces`
    they are queens, unless the text names others. `torus` joins opposite edges. `given` has
    (name, (row, column)) for further pieces that every solution has, and `blocked` is as for
    `Puzzle`.

    >>> Board("2x3", "king=2", given=[("king", (0, 0))]) == Board("K../...", {"king": 2})
    True
    """

    def __init__(
        self,
        board: Problem,
        pieces: Pieces | None = None,
        *,
        torus: bool = False,
        read_as: ProblemFormat | None = None,
        given: Iterable[tuple[str, Sequence[int]]] = (),
        blocked: Squares = (),
    ) -> None:
        source = board if isinstance(board, Puzzle) else problem_text(board, read_as)
        army = None if pieces is None else spelt(pieces)
        own = _with_army(source, read_as, army, torus)
        placed = [(name, square("given", spot)) for name, spot in finite("given", given)]
        closed = squares("blocked", blocked, own.size, own.width)
        self._board = own.with_conditions(placed, closed, [], [])
        self._remake = partial(
            Board, source, army, torus=torus, read_as=read_as, given=placed, blocked=closed
        )

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._board.size

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._board.width

    def most(
        self,
        *,
        threads: int | None = None,
        timeout: float | None = None,
        progress: Progress = False,
    ) -> int | None:
        """How many fit of the kind that is `"most"`, or `None` if the other pieces do not fit.

        >>> Board(8, "knight=most").most()
        32
        """
        with Settings(threads=threads, timeout=timeout).watched(progress) as settings:
            return _native.most(self._board, settings)

    def svg(self, solution: Arrangement | Sequence[int] | None = None) -> Svg:
        """The board as the text of an SVG file, perhaps with a solution. Columns are from 0."""
        if solution is None or isinstance(solution, Arrangement):
            pieces = None if solution is None else solution.pieces
        else:
            pieces = [("queen", square("solution", spot)) for spot in enumerate(solution)]
        return self._drawing(pieces).svg

    def __eq__(self, other: object) -> bool:
        return self._board == other._board if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self._board))

    def __reduce__(self) -> tuple["partial[Board]", tuple[()]]:
        return self._remake, ()

    def __repr__(self) -> str:
        return f"<Board: {self._board}>"

    def __str__(self) -> str:
        return self._in_text()

    def _drawing(self, pieces: list[tuple[str, Square]] | None = None) -> Drawing:
        return Drawing([self._board.picture(pieces).titled(str(self._board))])


def as_question(
    problem: Problem | Board, read_as: ProblemFormat | None, pieces: Pieces | None, torus: bool
) -> _native.Problem:
    """The library's form of a problem for any pieces."""
    army = None if pieces is None else spelt(pieces)
    if isinstance(problem, Board):
        if read_as is not None or army is not None or torus:
            raise ValueError(
                "a Board is complete; give read_as, pieces and torus to Board() instead"
            )
        return problem._board
    if not isinstance(problem, Puzzle):
        text = problem_text(problem, read_as)
        return read_problem(text, Reading(read_as=read_as, pieces=army, torus=torus))
    board = as_native(as_puzzle(problem, read_as))
    return board if army is None and not torus else board.with_pieces(army or "queen", torus)


def _with_army(
    source: Problem, read_as: ProblemFormat | None, army: str | None, torus: bool
) -> _native.Problem:
    try:
        # Only with an army does the reader take a grid that is not square.
        return as_question(source, read_as, "queen" if army is None else army, torus)
    except ValueError:
        if army is None:
            with suppress(ValueError):
                return as_question(source, read_as, None, torus)
        raise


def export(
    problem: Problem | Board,
    *,
    format: Literal["dimacs", "json", "grid", "link"] = "dimacs",
    pieces: Pieces | None = None,
    torus: bool = False,
    timeout: float | None = None,
) -> str:
    """The problem in DIMACS CNF. Variable row * n + column + 1 is true where a queen stands.

    With several kinds of piece, each has such a block of variables, which a comment names.
    `format="json"` gives a line that reads back as the same problem, `"grid"` its rows, and
    `"link"` an address of puzz.link.

    >>> export(7, torus=True, format="json")
    '{"n":7,"pieces":"queen=7","torus":true}\\n'
    """
    if format not in ("dimacs", "json", "grid", "link"):
        raise ValueError(f"format is {format!r}; expected one of dimacs, json, grid, link")
    own, settings = as_question(problem, None, pieces, torus), Settings(timeout=timeout)
    if format != "dimacs":
        return own.written(format, settings)
    formula = _native.Formula(own, settings)
    text = ""
    # CPython grows it in place, while `join` would need it twice and be deaf to Ctrl-C.
    for part in iter(formula.next_part, None):
        text += part
    return text


def spelt(pieces: Pieces) -> str:
    """`pieces` as the library reads them."""
    if isinstance(pieces, str):
        return pieces
    if not isinstance(pieces, Mapping):
        raise TypeError(f"expected pieces as a str or a dict, not {type(pieces).__name__}")
    return ",".join(f"{name}={_spelt_amount(name, amount)}" for name, amount in pieces.items())


def _spelt_amount(name: str, amount: int | range | str) -> str:
    if isinstance(amount, str):
        return amount
    if not isinstance(amount, range):
        return str(whole(f"the number of {name}s", amount))
    if amount.step != 1 or not amount:
        raise ValueError(f"the number of {name}s is {amount}; expected a range that rises by 1")
    return f"{amount[0]}..{amount[-1]}"
