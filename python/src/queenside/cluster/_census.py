"""Keeps track of a cluster whose workers come and go, and whose scheduler may die."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from distributed import Client

CENSUS_SECONDS = 2.0
LOST = "lost the connection to the scheduler"


class Census:
    """Counts the cluster's threads now and then, and tells when all have gone or some are back."""

    def __init__(self, client: "Client", tell: Callable[[str], None]) -> None:
        self._client = client
        self._tell = tell
        self._threads: int | None = None
        self._due = time.monotonic()

    def threads(self) -> int:
        self.require_scheduler()
        if self._threads is None or time.monotonic() >= self._due:
            try:
                threads: int = sum(self._client.nthreads().values())
            except OSError as error:
                raise ConnectionError(LOST) from error
            if threads == 0 and self._threads != 0:
                self._tell("the cluster has no workers; waiting for some")
            elif threads > 0 and self._threads == 0:
                self._tell("the cluster has workers now; counting")
            self._threads = threads
            self._due = time.monotonic() + CENSUS_SECONDS
        return self._threads

    def require_scheduler(self) -> None:
        """Dask would try to reconnect for half a minute, though it has dropped every task."""
        if self._client.status != "running":
            raise ConnectionError(LOST)
