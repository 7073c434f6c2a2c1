"""Clusters whose workers come and go."""

import time

import dask
import pytest
from distributed import Worker

from queenside import _native, cluster


class Grown(Exception):
    pass


class HastyWorker(Worker):
    """Dask closes a retiring worker twice, and the two can wait 30 s for an idle thread."""

    async def close(self, **options):
        return await super().close(**options | {"executor_wait": False})


def test_it_says_when_the_workers_have_gone_and_when_they_return(start_driver, start_cluster):
    client = start_cluster(n_workers=0)
    driver = start_driver(22, "--scheduler", client.scheduler.address, "--in-flight", 2)
    notes = (line for line in driver.stderr if "%" not in line)
    assert next(notes) == "the cluster has no workers; waiting for some\n"
    client.cluster.scale(1)
    assert next(notes) == "the cluster has workers now; counting\n"
    client.cluster.scale(0)
    assert next(notes) == "the cluster has no workers; waiting for some\n"


@pytest.mark.parametrize(("progress", "notes"), [(True, 1), (lambda *_: None, 1), (False, 0)])
def test_only_silence_hides_a_wait_for_workers(progress, notes, start_cluster, journal, capsys):
    client = start_cluster(n_workers=0)
    client.cluster.adapt(maximum=1, interval="100ms")
    assert cluster.count(8, client, journal=journal, progress=progress) == 92
    assert capsys.readouterr().err.count("no workers") == notes


def test_an_adaptive_cluster_grows(start_cluster, journal, monkeypatch):
    compute = _native.compute

    def compute_slowly(*arguments):
        # The shortest task of a long count, on any machine. Uneven ones can grow a cluster by luck.
        time.sleep(0.5)
        return compute(*arguments)

    monkeypatch.setattr(_native, "compute", compute_slowly)
    client = start_cluster(n_workers=1)
    adapting = []

    def stop_once_grown(recorded, pieces):
        # Not sooner, because at first Dask only guesses how long a task takes.
        if recorded > 0 and not adapting:
            adapting.append(client.cluster.adapt(minimum=1, maximum=2, interval="100ms"))
        if len(client.nthreads()) == 2:
            raise Grown

    with pytest.raises(Grown):
        cluster.count(17, client, journal=journal, progress=stop_once_grown)


# Dask takes the last worker for lost if it retires with a result that nobody has fetched yet.
@pytest.mark.parametrize(("staying", "allowed_failures"), [(1, 0), (0, 3)])
def test_workers_that_retire_lose_nothing(staying, allowed_failures, start_cluster, journal):
    settings = {
        "distributed.scheduler.allowed-failures": allowed_failures,
        "distributed.deploy.lost-worker-timeout": "100ms",
    }
    with dask.config.set(settings):
        client = start_cluster(n_workers=staying, worker_class=HastyWorker)
        client.cluster.new_spec["options"]["lifetime"] = "1s"
        client.cluster.adapt(minimum=staying + 1, maximum=staying + 1, interval="100ms")

        def retired_with_tasks():
            return sum(bool(event.get("processing-tasks")) for _, event in client.get_events("all"))

        while retired_with_tasks() == 0:
            assert cluster.count(19, client, journal=journal, progress=False) == 4_968_057_848
            journal.unlink()
