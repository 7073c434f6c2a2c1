"""The command line's cluster: a new one on this machine, or an existing one."""

import asyncio
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any

import dask
import dask.system
from distributed import Client, LocalCluster, Nanny

CORES: int = dask.system.CPU_COUNT
LOOPBACK = "127.0.0.1"

# Every node serves HTTP even without a dashboard. Unless told where, the scheduler takes port
# 8787, and the workers of older releases listen on every interface.
HTTP_ON_LOOPBACK = {"dashboard_address": f"{LOOPBACK}:0"}

LOCAL_SETTINGS = {
    # Dask watches itself many times a second, here on the very cores that should be counting.
    "distributed.admin.system-monitor.interval": "10s",
    "distributed.admin.tick.interval": "1s",
    "distributed.scheduler.active-memory-manager.start": False,
    "distributed.worker.memory.monitor-interval": "2s",
    "distributed.worker.profile.enabled": False,
    # Dask makes malloc return memory at once, which the next piece would only fault in again.
    "distributed.nanny.pre-spawn-environ.MALLOC_TRIM_THRESHOLD_": None,
}


class _LocalNanny(Nanny):
    """Keeps its worker on loopback, and stops it without waiting for a long piece."""

    def __init__(self, scheduler: str, **options: Any) -> None:
        super().__init__(scheduler, **options | HTTP_ON_LOOPBACK)

    async def kill(self, timeout: float = 5, reason: str = "") -> None:
        # By then the worker has been killed outright, and is only slow to vanish.
        with suppress(asyncio.TimeoutError):
            await super().kill(timeout=0.3, reason=reason)


@contextmanager
def local(workers: int) -> Iterator[Client]:
    """Worker processes of one thread each. Nothing listens beyond loopback."""
    with dask.config.set(LOCAL_SETTINGS), ExitStack() as running:
        with _signals_deferred(), _children_deaf_to_ctrl_c():
            cluster = LocalCluster(
                host=LOOPBACK,
                n_workers=workers,
                threads_per_worker=1,
                worker_class=_LocalNanny,
                silence_logs=logging.CRITICAL,
                dashboard_address=None,
                scheduler_kwargs=HTTP_ON_LOOPBACK,
            )
            client = running.enter_context(Client(running.enter_context(cluster)))
        yield client


@contextmanager
def existing(address: str) -> Iterator[Client]:
    """A client of the scheduler at `address`, which goes on running afterwards."""
    with Client(address) as client:
        yield client


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Dask cannot close a cluster that is half started, so a stop waits for the block's end."""
    heard: list[int] = []
    stops = [signal.SIGINT, signal.SIGTERM]
    usual = {stop: signal.signal(stop, lambda number, _: heard.append(number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
    if heard:
        signal.raise_signal(heard[0])


@contextmanager
def _children_deaf_to_ctrl_c() -> Iterator[None]:
    """A terminal signals the workers too, but the driver alone should answer."""
    if sys.platform == "win32":
        yield
        return
    # It would unblock the signal if it started later.
    resource_tracker.ensure_running()
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)
