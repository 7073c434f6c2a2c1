"""Judges an answer."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal, SupportsIndex, TypeAlias

from . import _native
from ._board import Arrangement, Board, Pieces, as_question, spelt
from ._drawing import Drawing, Illustrated
from ._input import finite, identified, is_integer, whole
from ._objects import Index, is_table, plain, records, require_order, with_index
from ._progress import Progress
from ._puzzle import Problem, Puzzle, Reading, problem_text
from ._settings import Base, Settings, first_column
from ._squares import pairs
from ._text import Source, Subject, as_text, is_text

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

ANSWER = Subject(
    name="an answer",
    understood="a list of columns, (row, column) pairs, a {row: column} dict, the rows of a board, "
    "a chess.Board, an Arrangement, a list, an array or a DataFrame of these, a count as an "
    "integer, text, a path or an open file",
    most_items=100_000_000,
    takes_maps=True,
)
_ANSWER_FOR_PIECES = replace(ANSWER, booleans=("0", "1"), needs_sides=True)
_ANSWERS = replace(ANSWER, name="a list of answers")
_MOST_FAULTS_PRINTED = 10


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
class Report(Illustrated):
    """The verdict on an answer. It is true if the answer is right."""

    __slots__ = ("__dict__", "__weakref__", "_share")

    faults: list[Fault]
    truncated: bool
    """Whether there are more faults than it names."""
    diagnosis: str | None = field(default=None, compare=False)
    """What is wrong with the whole answer, in one line, or `None` if it is right."""
    read_as: str | None = field(default=None, compare=False)
    """The format that the answer was read in."""
    passed_over: list[int] = field(default_factory=list, compare=False)
    """The lines, from 1, that have text but no part in the answer."""
    id: Any = field(default=None, compare=False)
    """That of its line or record, if it is from `check_each`."""

    @property
    def valid(self) -> bool:
        """Whether the answer is right."""
        return not self.faults

    def share(self) -> str | None:
        """Says so if a right answer has only some solutions, and counting them all is quick.

        >>> check([1, 3, 0, 2]).share()
        'this is 1 of the 2 solutions'
        """
        if not self.valid:
            return None
        share: Callable[[], str | None] | None = getattr(self, "_share", None)
        if share is None:
            raise ValueError("a Report that is copied or pickled has no problem to count")
        return share()

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        shown = self.faults[:_MOST_FAULTS_PRINTED]
        more = ["and more"] if self.truncated or len(shown) < len(self.faults) else []
        return "\n- ".join([_headline(self), *map(str, shown), *more])


@dataclass(frozen=True)
class Asked:
    """An answer, and how the native module is to take it."""

    text: bytes
    problem: _native.Problem | None = None
    read_as: AnswerFormat | None = None
    base: int | None = None
    pieces: str | None = None
    torus: bool = False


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
    progress: Progress = False,
) -> Report:
    """Whether placements are right and, if not, why.

    `answer` is a list of columns, a `{row: column}` dict, a board as its rows or as a boolean
    array, an iterable of these, or any program's output, whose format `read_as` may name. An
    integer claims a count of solutions, and `None` that there is none. Without `base`, columns
    count from 1 if a list holds n and no 0. Without a `problem`, the board is plain. With `all`,
    the answer must hold every solution once, in any order. `pieces` and `torus` are as for
    `Board`, and then an answer may be of `Arrangement`s.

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
    is_for_pieces = (pieces is not None or torus) if board is None else not board.is_n_queens
    if answer is None:
        text, read_as = b"no solution", "none"
    elif is_integer(answer) and not isinstance(answer, bool):
        text, read_as = b"%d" % whole("the count", answer, bits=4096), "count"
    else:
        text = answer_text(answer, board, is_for_pieces or isinstance(problem, Board))
    # The one solution of n = 0 is an empty list, which is printed as nothing.
    is_nothing = not text.strip() or (text == b"[]" and not all)
    if board is not None and board.is_plain and board.size == 0 and is_nothing:
        text = b"[[]]"
    first = None if base is None else first_column(base)
    asked = Asked(text, board, read_as, first, None if pieces is None else spelt(pieces), torus)
    with Settings(timeout=timeout).watched(progress) as settings:
        return _report(_native.Verdict(asked, all, settings))


def check_each(
    answers: Source,
    problem: Problem | Board | None = None,
    *,
    regions: bool = False,
    stars: int | None = None,
    pieces: Pieces | None = None,
    torus: bool = False,
    all: bool = False,
    read_as: AnswerFormat | None = None,
    base: Base | None = None,
    timeout: float | None = None,
) -> list[Report]:
    """`check` for each record of an `answer` with perhaps its own `problem` and an `id`.

    `answers` is JSON Lines as a text or a file, an iterable of dicts, or a DataFrame. A record that
    cannot be judged gets a report with one fault, of the kind `error`. `regions` and `stars` are
    as for `Puzzle`, and `timeout` is for each answer.

    >>> records = [{"id": "a", "answer": [1, 3, 0, 2]}, {"problem": 8, "answer": 91}]
    >>> [(report.id, report.valid) for report in check_each(records)]
    [('a', True), (None, False)]
    """
    army = None if pieces is None else spelt(pieces)
    first = None if base is None else first_column(base)
    reading = Reading(regions=regions, stars=stars, pieces=army, torus=torus)
    settings = Settings(timeout=timeout)

    def posed(own: Any) -> Any:
        if own is None or isinstance(own, Puzzle | Board):
            return own
        has_regions = regions or stars is not None
        # An open file could be read only once.
        return Puzzle(own, regions=regions, stars=stars) if has_regions else problem_text(own)

    def judged(record: Any) -> Report:
        if not isinstance(record, Mapping):
            raise TypeError(f"expected dicts with an answer each, not {type(record).__name__}")
        try:
            if not {"answer"} <= record.keys() <= {"answer", "problem", "id"}:
                raise ValueError(f"expected answer, and perhaps problem and id, not {[*record]}")
            own = posed(record.get("problem"))
            report = check(
                record["answer"],
                problem if own is None else own,
                pieces=pieces,
                torus=torus,
                all=all,
                read_as=read_as,
                base=base,
                timeout=timeout,
            )
        except (TypeError, ValueError) as error:
            report = _report(error)
        return identified(record.get("id"), report)

    problem = posed(problem)
    board = None if problem is None else as_question(problem, None, pieces, torus)
    if is_text(answers):
        asked = Asked(as_text(answers, _ANSWERS), board, read_as, first, army, torus)
        verdicts = _native.check_each(asked, reading, all, settings)
        return [identified(json.loads(id_json), _report(it)) for id_json, it in verdicts]
    listed: Any = records(with_index(answers)) if is_table(answers) else answers
    return [judged(record) for record in finite("answers", listed)]


def answer_text(answer: object, board: _native.Problem | None, is_for_pieces: bool) -> bytes:
    """The text of placements."""
    is_index = isinstance(answer, list | tuple) and isinstance(plain(answer), Index)
    if isinstance(answer, Arrangement):
        answer = _as_json(answer)
    elif is_for_pieces and isinstance(answer, list | tuple | set | Iterator) and not is_index:
        require_order(answer)
        answer = (_as_json(it) if isinstance(it, Arrangement) else it for it in answer)
    subject = _ANSWER_FOR_PIECES if is_for_pieces else ANSWER
    return as_text(answer, replace(subject, sides=board and (board.size, board.width)))


def _report(verdict: _native.Verdict | Exception) -> Report:
    if isinstance(verdict, Exception):
        # The exception itself would be true, and so pass for a right answer.
        return Report([Fault("error", str(verdict), None, [], None)], False, "it cannot be judged")
    found = json.loads(verdict.json())
    faults = [_fault(fields, verdict.sides()) for fields in found["faults"]]
    report = Report(
        faults, found["truncated"], found.get("diagnosis"), found["read_as"], found["passed_over"]
    )
    report._illustrate(partial(_verdict, _headline(report), faults, verdict))
    object.__setattr__(report, "_share", verdict.share)
    return report


def _fault(fields: dict[str, Any], sides: tuple[int, int] | None) -> Fault:
    missing = fields.get("solution")
    if missing is not None and sides is not None:
        missing = Arrangement(*sides, [(it["piece"], tuple(it["square"])) for it in missing])
    index = fields["placement"] - 1 if "placement" in fields else None
    return Fault(
        fields["kind"], fields["message"], index, pairs(fields.get("squares", [])), missing
    )


def _headline(report: Report) -> str:
    if report.valid:
        return "valid"
    return f"invalid: {report.diagnosis}" if report.diagnosis else "invalid"


def _verdict(headline: str, faults: list[Fault], source: _native.Verdict) -> Drawing:
    pictures = source.draw()
    has_own_title = len(pictures) == 1 and all(fault.index is not None for fault in faults)
    return Drawing(pictures, "" if has_own_title else headline)


def _as_json(found: Arrangement) -> dict[str, object]:
    pieces = [{"piece": name, "square": square} for name, square in found.pieces]
    return {"height": found.height, "width": found.width, "pieces": pieces}
