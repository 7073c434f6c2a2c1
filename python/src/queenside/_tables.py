"""Counts by size, by number of pieces, by symmetry and by square."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from . import _native
from ._board import Board, Pieces, as_question
from ._count import count
from ._drawing import Svg
from ._input import finite, whole
from ._lines import NO_RANGE, table
from ._progress import Progress, Watcher, watched
from ._puzzle import Problem, ProblemFormat, as_native, as_puzzle
from ._settings import Method, Settings, Simd

_GROWTH = 6.0
"""About how much longer each size takes than the one before."""


def count_table(
    sizes: Iterable[int],
    *,
    pieces: Pieces | None = None,
    torus: bool = False,
    unique: bool = False,
    limit: int | None = None,
    method: Method = "tuned",
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    progress: Progress = False,
) -> dict[int, int]:
    """`count` for each of these board sizes. The options apply to each, `progress` to all.

    >>> count_table(range(4, 9))
    {4: 2, 5: 10, 6: 4, 7: 40, 8: 92}
    """
    # Every size is judged before the first is counted, which may take days.
    checked = dict.fromkeys(_countable(size) for size in finite("sizes", sizes))
    counts: dict[int, int] = {}
    with watched(progress) as watch:
        for n in checked:
            counts[n] = count(
                n,
                pieces=pieces,
                torus=torus,
                unique=unique,
                limit=limit,
                method=method,
                threads=threads,
                simd=simd,
                timeout=timeout,
                progress=watch and _part_of(watch, n, counts, checked),
            )
    return counts


def count_by_number(
    problem: Problem | Board,
    *,
    pieces: Pieces | None = None,
    torus: bool = False,
    read_as: ProblemFormat | None = None,
    unique: bool = False,
    limit: int | None = None,
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    progress: Progress = False,
) -> dict[int, int]:
    """`count` for each number in a range of pieces. For queens that costs one count.

    >>> count_by_number(4, pieces="queen=0..4")
    {0: 1, 1: 16, 2: 44, 3: 24, 4: 2}
    """
    own = as_question(problem, read_as, pieces, torus)
    if not own.has_range:
        raise ValueError(NO_RANGE)
    settings = Settings(unique=unique, limit=limit, threads=threads, simd=simd, timeout=timeout)
    with settings.watched(progress) as watching:
        return table(_native.count(own, watching))


@dataclass(frozen=True)
class Symmetries:
    """How a problem's solutions turn into each other."""

    unique: int
    """One for each set of solutions that turn or mirror into each other."""
    half_turn: int
    """The solutions that a half turn leaves as they are."""
    quarter_turn: int | None
    """The same for a quarter turn, or `None` if that changes the board or the moves."""


def count_symmetries(
    problem: Problem | Board,
    *,
    pieces: Pieces | None = None,
    torus: bool = False,
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    progress: Progress = False,
) -> Symmetries:
    """`count` with `unique`, and the symmetric solutions that it finds on the way.

    >>> count_symmetries(12)
    Symmetries(unique=1787, half_turn=80, quarter_turn=8)
    """
    own = as_question(problem, None, pieces, torus)
    if own.has_range:
        raise ValueError("symmetries are counted for one number of pieces, not for a range")
    settings = Settings(unique=True, threads=threads, simd=simd, timeout=timeout)
    with settings.watched(progress) as watching:
        found = json.loads(_native.count(own, watching)[0])
    quarter = int(found["quarter_turn"]) if "quarter_turn" in found else None
    return Symmetries(int(found["count"]), int(found["half_turn"]), quarter)


def count_by_square(
    problem: Problem,
    *,
    read_as: ProblemFormat | None = None,
    method: Method = "tuned",
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    progress: Progress = False,
) -> list[list[int]]:
    """For each square, row by row, the number of solutions with a queen there.

    >>> count_by_square(4)
    [[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 0]]
    """
    settings = Settings(method=method, threads=threads, simd=simd, timeout=timeout)
    own = as_native(as_puzzle(problem, read_as))
    with settings.watched(progress) as watching:
        return _native.count_by_square(own, watching)


def heat_map(
    problem: Problem,
    *,
    read_as: ProblemFormat | None = None,
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
    progress: Progress = False,
) -> Svg:
    """`count_by_square` as a picture: the text of an SVG file, which a notebook shows.

    >>> heat_map(8).startswith("<svg")
    True
    """
    settings = Settings(threads=threads, simd=simd, timeout=timeout)
    own = as_native(as_puzzle(problem, read_as))
    with settings.watched(progress) as watching:
        return Svg(_native.heat_map(own, watching))


def _part_of(watch: Watcher, n: int, done: Iterable[int], sizes: Iterable[int]) -> Watcher:
    """Turns the progress of size `n` into that of the table."""
    before, total = (sum(_GROWTH**size for size in some) for some in (done, sizes))
    return lambda share: watch((before + share * _GROWTH**n) / total)


def _countable(size: int) -> int:
    n, largest = whole("a size", size), _native.MAX_PLAIN_SIZE
    if n > largest:
        raise ValueError(f"n = {n} is too large: the limit for a table is n = {largest}")
    return n
