import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from distributed import Client, LocalCluster


@pytest.fixture(scope="session")
def client():
    """A real cluster of two worker processes, as a caller would bring."""
    with (
        LocalCluster(
            host="127.0.0.1",
            n_workers=2,
            threads_per_worker=1,
            dashboard_address=None,
            worker_dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "count.journal"


@pytest.fixture
def start_driver(journal):
    """Starts `python -m queenside.cluster` in a process group of its own, as a shell would."""
    drivers = []

    def start(*arguments):
        command = [sys.executable, "-m", "queenside.cluster", "--journal", journal, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        drivers.append(subprocess.Popen(list(map(str, command)), start_new_session=True, **pipes))
        return drivers[-1]

    yield start
    for driver in drivers:
        if driver.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGKILL)
            driver.communicate()
