"""Count, list and solve."""

import io
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from . import _native
from ._board import Arrangement, Board, Pieces, as_question
from ._input import FileName, whole
from ._journal import opened
from ._puzzle import Problem, ProblemFormat
from ._settings import Base, Method, Settings, Simd, first_column

Solution: TypeAlias = Any
"""A list of each row's column. With several stars in a row, it is a list of their squares as
(row, column) from 0, and with other pieces than one queen in each row, an `Arrangement`."""


def count(
    problem: Problem | Board,
    *,
    pieces: Pieces | None = None,
    torus: bool = False,
    read_as: ProblemFormat | None = None,
    unique: bool = False,
    limit: int | None = None,
    method: Method = "tuned",
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    journal: FileName | None = None,
) -> int:
    """The number of solutions of a board size or a puzzle, or `limit` if there are more.

    `unique` counts one solution of each set that turn or mirror into each other. `journal` names
    a file that records finished work, so that the same call resumes after any stop. `method`,
    `threads` (all cores by default) and `simd` never change the answer. `read_as` names the
    format of a problem that is text. `pieces` and `torus` are as for `Board`.

    >>> count(8), count(8, unique=True), count(8, limit=2)
    (92, 12, 2)
    >>> count("7x9"), count(7, torus=True), count(3, pieces="king=2,rook=1")
    (2038, 28, 4)
    """
    settings = Settings(
        unique=unique, limit=limit, method=method, threads=threads, simd=simd, timeout=timeout
    )
    own = as_question(problem, read_as, pieces, torus)
    if isinstance(own, _native.Board):
        if journal is not None:
            raise ValueError("journals are for plain queens only, not for other pieces or boards")
        return int(own.count(settings))
    if journal is None:
        return _native.count(own, settings)
    if limit is not None or method != "tuned":
        raise ValueError("a count with a journal takes no limit and no textbook method")
    with opened(journal, own, settings) as records:
        records.run(settings)
        return records.total(settings)


def solutions(
    problem: Problem | Board,
    *,
    pieces: Pieces | None = None,
    torus: bool = False,
    read_as: ProblemFormat | None = None,
    unique: bool = False,
    limit: int | None = None,
    method: Method = "tuned",
    simd: Simd = "auto",
    timeout: float | None = None,
    base: Base = 0,
) -> Iterator[Solution]:
    """Every solution as each row's column, in lexicographic order, lazily and in constant memory.

    The search runs a little ahead on a thread of its own, which ends with the iterator. The
    clock of `timeout` starts at this call. `base` is the number of the first column. With
    several stars in a row, a solution is their squares as (row, column) from 0. With other pieces
    than one queen in each row, it is an `Arrangement`.

    >>> list(solutions(4))
    [[1, 3, 0, 2], [2, 0, 3, 1]]
    >>> list(solutions(4, base=1))
    [[2, 4, 1, 3], [3, 1, 4, 2]]
    """
    settings = Settings(unique=unique, limit=limit, method=method, simd=simd, timeout=timeout)
    own = as_question(problem, read_as, pieces, torus)
    convert = _converter(base, own)
    if isinstance(own, _native.Board):
        found = own.solutions(settings)
    else:
        found = _native.solutions(own, settings)
    # Unlike a generator, `map` does not end at an error, so a cut list never passes for whole.
    return map(convert, found) if convert else found


def solve(
    problem: Problem | Board,
    *,
    pieces: Pieces | None = None,
    torus: bool = False,
    read_as: ProblemFormat | None = None,
    seed: int | None = None,
    first: bool = False,
    method: Method = "tuned",
    timeout: float | None = None,
    base: Base = 0,
) -> Solution | None:
    """One solution as each row's column, or `None` once it is proved that there is none.

    `seed` asks for a random solution that it repeats, and `first` for the lexicographically first.
    `base` is the number of the first column. With several stars in a row, a solution is their
    squares as (row, column) from 0. With other pieces than one queen in each row, it is an
    `Arrangement`.

    A textbook `method` gives the first solution that it meets. Only `"min-conflicts"` takes a
    `seed`. It may give up with a `RuntimeError`, which does not show that there is no solution.

    >>> solve(8, first=True), solve(3)
    ([0, 4, 7, 5, 2, 6, 1, 3], None)
    >>> solve(4, base=1)
    [2, 4, 1, 3]
    """
    own = as_question(problem, read_as, pieces, torus)
    convert = _converter(base, own)
    settings = Settings(seed=seed, first=first, method=method, timeout=timeout)
    if isinstance(own, _native.Board):
        found = own.solve(settings)
    else:
        words = _native.solve(own, settings)
        found = None if words is None else memoryview(words).cast("I").tolist()
    return convert(found) if convert and found is not None else found


def solve_n_queens(n: int) -> list[list[str]]:
    """Every solution as rows of `.` and `Q`, with the signature of LeetCode 51, up to n = 15.

    >>> solve_n_queens(4)[0]
    ['.Q..', '...Q', 'Q...', '..Q.']
    """
    boards = io.BytesIO(_native.solve_n_queens(whole("n", n)))
    return [board.decode().split() for board in boards]


def total_n_queens(n: int) -> int:
    """`count` with the signature of LeetCode 52."""
    return count(n)


def _converter(
    base: Base, problem: _native.Problem | _native.Board
) -> Callable[[Any], Solution] | None:
    """The function that makes a solution of what the library gives, unless that is one."""
    first = first_column(base)
    if isinstance(problem, _native.Board):
        return lambda own: Arrangement(*own) if isinstance(own, tuple) else [c + first for c in own]
    if (stars := problem.stars) > 1:
        return lambda columns: [(index // stars, column) for index, column in enumerate(columns)]
    return (lambda columns: [column + first for column in columns]) if first else None
