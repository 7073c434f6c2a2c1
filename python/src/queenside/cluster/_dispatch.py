"""Feeds a journal's missing pieces to Dask, a few tasks at a time."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .. import _native
from .._board import as_question
from .._settings import Settings, Simd
from ._census import Census

if TYPE_CHECKING:
    from distributed import Client

TASK_SECONDS = 1.0
"""Long enough to hide Dask's cost for a task, and short enough to lose little."""
TASKS_TO_STAY_BUSY = 2
"""For each thread. One runs and one waits, so that it never idles while this process answers."""
TASKS_TO_GROW = 16
"""For each thread. A task of whole pieces can be half as long as intended."""
SECONDS_TO_GROW = 5.0
"""An adaptive cluster asks for a thread for every so many seconds of work that it holds."""
POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Finished:
    """What a task sends back."""

    journal: str
    pieces: int
    seconds: float


def count_pieces(problem: str, pieces: list[str], simd: Simd) -> Finished:
    """One task of a problem in JSON. It takes one thread, as Dask expects."""
    start = time.perf_counter()
    own = as_question(problem, None, None, torus=False)
    journal = _native.compute(own, pieces, Settings(threads=1, simd=simd))
    return Finished(journal, len(pieces), time.perf_counter() - start)


class Batches:
    """Decides how many pieces each task gets. Neighbours are cheaper together than apart."""

    def __init__(self, untaken: int, least: int = 1) -> None:
        self.untaken = untaken
        self._least = least
        self._timed = 0
        self._seconds = 0.0

    def learn(self, finished: Finished) -> None:
        self._timed += finished.pieces
        self._seconds += finished.seconds

    def window(self, threads: int) -> int:
        """How many tasks a cluster should hold. A client cannot tell whether it adapts."""
        seconds_left = self.untaken * self._seconds / max(self._timed, 1)
        could_grow = seconds_left > SECONDS_TO_GROW * threads
        return threads * (TASKS_TO_GROW if could_grow else TASKS_TO_STAY_BUSY)

    def take(self, window: int) -> int:
        """The size of the next task, if `window` of them run at once."""
        by_time = self._timed * TASK_SECONDS / max(self._seconds, 1e-9)
        # The cheapest pieces come back first, so the pace is trusted only slowly. Tasks shrink
        # again towards the end, so that all workers finish together.
        wanted = max(self._least, min(int(by_time), self._timed // window))
        size = max(1, min(wanted, self.untaken // window))
        self.untaken -= size
        return size


def dispatch(
    problem: str,
    records: _native.Journal,
    missing: int,
    client: "Client",
    simd: Simd,
    in_flight: int | None,
    tell: Callable[[str], None],
) -> Iterator[int]:
    """Has the `missing` pieces computed. Yields how many each task added to the journal."""
    # Imported late, so that the command line can say that the extra is not installed.
    from distributed import Future, as_completed

    batches = Batches(missing, records.batch())
    census = Census(client, tell)
    tasks = as_completed(loop=client.loop, with_results=True)
    running: set[Future[Finished]] = set()
    try:
        while batches.untaken or running:
            # An empty cluster gets tasks too, so that it scales up.
            threads = max(1, census.threads())
            window = in_flight or batches.window(threads)
            while batches.untaken and len(running) < window:
                pieces = records.take(batches.take(window))
                task = client.submit(count_pieces, problem, pieces, simd, pure=False)
                running.add(task)
                tasks.add(task)
            if not tasks.has_ready():
                time.sleep(POLL_SECONDS)
                continue
            task, finished = next(tasks)
            if not isinstance(finished, Finished):
                census.require_scheduler()
                raise ConnectionError(f"the cluster dropped a task: {finished}")
            running.remove(task)
            task.release()
            records.absorb(finished.journal)
            batches.learn(finished)
            yield finished.pieces
    finally:
        for task in running:
            task.release()
