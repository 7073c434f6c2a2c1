"""Counts: whole, in shards, or only estimated."""

import json
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, overload

from . import _native
from ._board import Board, Pieces, as_question
from ._input import FileName, warn
from ._journal import WHOLE, opened
from ._lines import total
from ._progress import Progress
from ._puzzle import Problem, ProblemFormat
from ._settings import Method, Settings, Simd

Shard: TypeAlias = str | tuple[int, int]
"""Part I of K, with I from 0: `"3/64"` or `(3, 64)`."""


@dataclass(frozen=True)
class Estimate:
    """How long a count would take."""

    seconds: float
    low_seconds: float
    high_seconds: float
    """The count's time should lie between these two, about 19 times in 20."""
    threads: int
    pieces: int
    """The pieces of work that are left to do."""
    sampled: int
    """Those that were timed."""
    projected: bool
    """Whether it is for more threads than this machine has cores."""
    message: str = field(default="", repr=False, compare=False)
    """All of this in a sentence."""

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Subtotal:
    """A finished shard. It is no number, so that it cannot pass for the total."""

    n: int
    shard: str
    pieces: int
    twelfths: int
    """Twelve times the shard's part of the total."""
    message: str = field(default="", repr=False, compare=False)
    """All of this in a sentence."""

    def __str__(self) -> str:
        return self.message


@overload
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
    progress: Progress = False,
    journal: FileName | None = None,
    shard: None = None,
    estimate: Literal[False] = False,
) -> int: ...
@overload
def count(
    problem: Problem | Board,
    *,
    pieces: Pieces | None = None,
    read_as: ProblemFormat | None = None,
    unique: bool = False,
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    progress: Progress = False,
    journal: FileName,
    shard: Shard,
) -> Subtotal: ...
@overload
def count(
    problem: Problem | Board,
    *,
    pieces: Pieces | None = None,
    read_as: ProblemFormat | None = None,
    unique: bool = False,
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    progress: Progress = False,
    journal: FileName | None = None,
    shard: Shard | None = None,
    estimate: Literal[True],
) -> Estimate: ...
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
    progress: Progress = False,
    journal: FileName | None = None,
    shard: Shard | None = None,
    estimate: bool = False,
) -> int | Subtotal | Estimate:
    """The number of solutions of a board size or a puzzle, or `limit` if there are more.

    `unique` counts one solution of each set that turn or mirror into each other. `method`,
    `threads` (all cores by default) and `simd` never change the answer. `read_as` names the
    format of a problem that is text. `pieces` and `torus` are as for `Board`. `progress` is `True`
    for a bar, or a function that gets the share that is done, from 0 to 1. A range of pieces gives
    the sum of what `count_by_number` gives.

    `journal` names a file that records finished work, so that the same call resumes after any
    stop. With a `shard` too, it does only that part and gives a `Subtotal`. With `estimate`, it
    times a sample of what the call would compute, and gives an `Estimate`.

    >>> count(8), count(8, unique=True), count(8, limit=2)
    (92, 12, 2)
    >>> count("7x9"), count(7, torus=True), count(3, pieces="king=2,rook=1")
    (2038, 28, 4)
    """
    settings = Settings(
        unique=unique, limit=limit, method=method, threads=threads, simd=simd, timeout=timeout
    )
    own = as_question(problem, read_as, pieces, torus)
    part = None if shard is None else _native.shard(_spelt(shard))
    with settings.watched(progress) as watched:
        if estimate:
            text, message = _native.estimate(own, part, journal, watched, warn)
            known = ("n", "height", "width", "shard")
            fields = {key: it for key, it in json.loads(text).items() if key not in known}
            return Estimate(**fields, message=message)
        if journal is None and part is None:
            return total(_native.count(own, watched))
        return _recorded(own, part, journal, watched)


def total_n_queens(n: int) -> int:
    """`count` with the signature of LeetCode 52."""
    return count(n)


def _recorded(
    problem: _native.Problem, shard: str | None, journal: FileName | None, settings: Settings
) -> int | Subtotal:
    if journal is None:
        raise ValueError("a shard needs a journal, for merge to add to the others")
    with opened(journal, problem, settings) as records:
        records.run(shard or WHOLE, settings)
        if shard is None:
            return total(records.total(settings))
        _, pieces, twelfths, message = records.subtotal(shard, settings)
        return Subtotal(problem.size, shard, pieces, twelfths, message)


def _spelt(shard: Shard) -> str:
    if not isinstance(shard, str | tuple | list):
        raise TypeError(f'expected a shard such as "3/64" or (3, 64), not {type(shard).__name__}')
    return shard if isinstance(shard, str) else "/".join(map(str, shard))
