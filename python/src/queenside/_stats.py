"""The work that a textbook method does."""

import json
from dataclasses import dataclass

from . import _native
from ._progress import Progress
from ._puzzle import Problem, ProblemFormat, as_native, as_puzzle
from ._settings import Method, Settings


@dataclass(frozen=True)
class Stats:
    """A count, and the work that it took."""

    count: int
    queens_placed: int
    queens_taken_back: int
    squares_tested: int


def count_with_stats(
    problem: Problem,
    *,
    method: Method,
    read_as: ProblemFormat | None = None,
    unique: bool = False,
    limit: int | None = None,
    timeout: float | None = None,
    progress: Progress = False,
) -> Stats:
    """`count` by `"scan"`, `"sets"`, `"bitmask"` or `"forward"`, with the work that it took.

    >>> count_with_stats(8, method="forward")
    Stats(count=92, queens_placed=1360, queens_taken_back=1360, squares_tested=12502)
    """
    settings = Settings(unique=unique, limit=limit, method=method, timeout=timeout)
    own = as_native(as_puzzle(problem, read_as))
    with settings.watched(progress) as watched:
        count, work = _native.count_with_stats(own, watched)
    return Stats(int(count), **{name: int(it) for name, it in json.loads(work).items()})
