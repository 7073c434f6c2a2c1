import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress

import pytest
from distributed import Client, LocalCluster


@contextmanager
def loopback_cluster(**options):
    with (
        LocalCluster(
            host="127.0.0.1",
            protocol="tcp://",
            threads_per_worker=1,
            dashboard_address=None,
            worker_dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            **options,
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture(scope="session")
def client():
    """A real cluster of two worker processes, as a caller would bring."""
    with loopback_cluster(n_workers=2) as client:
        yield client


@pytest.fixture
def start_cluster():
    """Gives the client of a new cluster, whose workers are threads because those start at once."""
    with ExitStack() as running:
        yield lambda **options: running.enter_context(loopback_cluster(processes=False, **options))


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "count.journal"


@pytest.fixture
def start_driver(journal):
    """Starts `python -m queenside.cluster` in a process group of its own, as a shell would.

    `through` is a command that runs it, and `streams` replace the pipes of its output.
    """
    drivers = []

    def start(*arguments, through=(), **streams):
        command = [*through, sys.executable, "-m", "queenside.cluster", "--journal", journal]
        command += arguments
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **streams}
        drivers.append(subprocess.Popen(list(map(str, command)), start_new_session=True, **pipes))
        return drivers[-1]

    yield start
    for driver in drivers:
        if driver.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGKILL)
            driver.communicate()
