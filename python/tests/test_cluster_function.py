"""`queenside.cluster.count`, on the caller's client."""

import os
import signal
import sys

import pytest

import queenside
from queenside import cluster


def pieces_in(journal):
    return [line.split()[0] for line in journal.read_text().splitlines() if "/12 " in line]


@pytest.mark.parametrize(("n", "total"), [(0, 1), (3, 0), (8, 92), (17, 95_815_104)])
def test_it_writes_the_records_of_a_local_count(n, total, client, journal, tmp_path):
    reports = []
    assert cluster.count(n, client, journal=journal, progress=lambda *r: reports.append(r)) == total
    local = tmp_path / "local.journal"
    queenside.count(n, journal=local)
    assert sorted(journal.read_text().splitlines()) == sorted(local.read_text().splitlines())
    pieces = len(pieces_in(local))
    assert (reports[0], reports[-1]) == ((0, pieces), (pieces, pieces))
    assert reports == sorted(set(reports))


@pytest.mark.parametrize(
    ("board", "pieces", "total"),
    [
        (12, "semiqueen", 4_698_655),
        (10, "queen=any", 7_535_369),
        (queenside.Board("9x7", "queen=most"), None, 2038),
        (4, "queen=5", 0),
    ],
)
def test_it_takes_other_pieces(board, pieces, total, client, journal):
    assert cluster.count(board, client, pieces=pieces, journal=journal) == total
    assert queenside.merge(journal) == total


def test_progress_goes_to_standard_error_or_nowhere(client, journal, capsys):
    assert cluster.count(12, client, journal=journal, unique=True) == 1787
    shown = capsys.readouterr()
    assert shown.out == ""
    assert "100%: the journal holds 15 of 15 pieces" in shown.err
    assert cluster.count(12, client, journal=journal, progress=False) == 14_200
    assert capsys.readouterr().err == ""


def test_without_standard_error_progress_goes_nowhere(client, journal, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert cluster.count(12, client, journal=journal) == 14_200
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("in_flight", "most"), [(None, 4), (7, 7)])
def test_the_tasks_in_flight_are_bounded(in_flight, most, client, journal, monkeypatch):
    submitted, recorded, waiting = [], [], []
    submit = client.submit

    def counting_submit(*arguments, **keywords):
        submitted.append(None)
        # The first report comes before any task.
        waiting.append(len(submitted) - (len(recorded) - 1))
        return submit(*arguments, **keywords)

    client.wait_for_workers(2)
    monkeypatch.setattr(client, "submit", counting_submit)
    total = cluster.count(
        17, client, journal=journal, in_flight=in_flight, progress=lambda *r: recorded.append(r)
    )
    assert total == 95_815_104
    assert max(waiting) == most < len(submitted)


def test_a_killed_worker_loses_nothing(client, journal):
    client.wait_for_workers(2)
    victim = next(iter(client.run(os.getpid).values()))
    killed = []

    def kill_once(recorded, pieces):
        if 20 <= recorded < pieces and not killed:
            os.kill(victim, signal.SIGKILL)
            killed.append(victim)

    assert cluster.count(19, client, journal=journal, progress=kill_once) == 4_968_057_848
    assert killed
    assert len(pieces_in(journal)) == len(set(pieces_in(journal)))


def test_a_run_moves_from_the_cluster_to_one_machine(client, journal):
    def stop(recorded, pieces):
        with pytest.raises(ValueError, match="in use"):
            queenside.count(17, journal=journal)
        if recorded >= 10:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cluster.count(17, client, journal=journal, progress=stop)
    assert 10 <= len(pieces_in(journal)) < 78
    assert queenside.count(17, journal=journal) == 95_815_104
    assert len(pieces_in(journal)) == 78


def test_errors_of_the_driver_and_of_workers_reach_the_caller(client, journal):
    with pytest.raises(ValueError, match="n = 33 is too large"):
        cluster.count(33, client, journal=journal)
    with pytest.raises(ValueError, match="in_flight is 0"):
        cluster.count(8, client, journal=journal, in_flight=0)
    assert not journal.exists()
    with pytest.raises(ValueError, match="simd"):
        cluster.count(8, client, journal=journal, simd="mmx")


def test_cancelled_tasks_are_an_error_and_never_a_total(client, journal, monkeypatch):
    submit = client.submit

    def submit_and_cancel(*arguments, **keywords):
        task = submit(*arguments, **keywords)
        task.cancel()
        return task

    monkeypatch.setattr(client, "submit", submit_and_cancel)
    with pytest.raises(ConnectionError, match="dropped a task"):
        cluster.count(19, client, journal=journal)
