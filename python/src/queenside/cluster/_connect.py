"""The command line's cluster: a new one on this machine, or an existing one."""

import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import dask
from distributed import Client, LocalCluster, Nanny, Worker

LOOPBACK = "127.0.0.1"

LOCAL_SETTINGS = {
    # It can see nothing inside native code, and would wake a hundred times a second.
    "distributed.worker.profile.enabled": False,
}


class _HastyNanny(Nanny):
    """Does not wait for a worker's task when it closes: a piece can take minutes."""

    async def close(self, timeout: float = 5, reason: str = "") -> Literal["OK"]:  # type: ignore[override]
        return await super().close(timeout=0.3, reason=reason)


def dask_setup(worker: Worker) -> None:
    """Dask calls this in each local worker. Ctrl-C reaches them too, but is for the driver."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def local(workers: int | None) -> Iterator[Client]:
    """A worker process for each core by default. Nothing listens beyond loopback."""
    with (
        dask.config.set(LOCAL_SETTINGS),
        LocalCluster(
            host=LOOPBACK,
            n_workers=workers,
            threads_per_worker=1,
            worker_class=_HastyNanny,
            preload=[__name__],
            silence_logs=logging.CRITICAL,
            dashboard_address=None,
            # Even without a dashboard, the scheduler would take the port of one.
            scheduler_kwargs={"dashboard_address": f"{LOOPBACK}:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


@contextmanager
def existing(address: str) -> Iterator[Client]:
    """A client of the scheduler at `address`, which goes on running afterwards."""
    with Client(address) as client:
        yield client
