"""Counts by size, and by square."""

from collections.abc import Iterable

from . import _native
from ._board import Pieces
from ._input import whole
from ._puzzle import Problem, ProblemFormat, as_native, as_puzzle
from ._search import count
from ._settings import Method, Settings, Simd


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
) -> dict[int, int]:
    """`count` for each of these board sizes. The options apply to each.

    >>> count_table(range(4, 9))
    {4: 2, 5: 10, 6: 4, 7: 40, 8: 92}
    """
    # Every size is judged before the first is counted, which may take days.
    checked = [_countable(size) for size in sizes]
    return {
        n: count(
            n,
            pieces=pieces,
            torus=torus,
            unique=unique,
            limit=limit,
            method=method,
            threads=threads,
            simd=simd,
            timeout=timeout,
        )
        for n in checked
    }


def count_by_square(
    problem: Problem,
    *,
    read_as: ProblemFormat | None = None,
    method: Method = "tuned",
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
) -> list[list[int]]:
    """For each square, row by row, the number of solutions with a queen there.

    >>> count_by_square(4)
    [[0, 1, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 0]]
    """
    settings = Settings(method=method, threads=threads, simd=simd, timeout=timeout)
    return _native.count_by_square(as_native(as_puzzle(problem, read_as)), settings)


def heat_map(
    problem: Problem,
    *,
    read_as: ProblemFormat | None = None,
    threads: int | None = None,
    simd: Simd = "auto",
    timeout: float | None = None,
) -> str:
    """`count_by_square` as a picture: the text of an SVG file.

    >>> heat_map(8).startswith("<svg")
    True
    """
    settings = Settings(threads=threads, simd=simd, timeout=timeout)
    return _native.heat_map(as_native(as_puzzle(problem, read_as)), settings)


def _countable(size: int) -> int:
    n, largest = whole("a size", size), _native.MAX_PLAIN_SIZE
    if n > largest:
        raise ValueError(f"n = {n} is too large: the limit for a table is n = {largest}")
    return n
