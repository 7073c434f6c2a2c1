"""`python -m queenside.cluster`, as a real process."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time

import psutil
import pytest

import queenside


def records(journal):
    return journal.read_text().count("/12 ") if journal.exists() else 0


def wait_for_records(count, journal, driver):
    while records(journal) < count:
        assert driver.poll() is None, driver.communicate()
        time.sleep(0.01)


def workers_of(driver):
    children = psutil.Process(driver.pid).children(recursive=True)
    return [child for child in children if child.net_connections("tcp")]


def wait_until_gone(processes):
    for process in processes:
        try:
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.05)
        except psutil.NoSuchProcess:
            pass


def test_a_killed_worker_leaves_the_right_total(start_driver, journal):
    driver = start_driver(19, "--workers", 2)
    wait_for_records(10, journal, driver)
    # Held still, it cannot finish before the blow.
    driver.send_signal(signal.SIGSTOP)
    workers = workers_of(driver)
    assert len(workers) == 2
    for process in [psutil.Process(driver.pid), *workers]:
        assert {socket.laddr.ip for socket in process.net_connections()} == {"127.0.0.1"}
    workers[0].kill()
    assert records(journal) < 215
    driver.send_signal(signal.SIGCONT)
    output, errors = driver.communicate()
    assert (driver.returncode, output) == (0, "4968057848\n"), errors
    assert "100%: the journal holds 215 of 215 pieces" in errors


def test_a_killed_driver_resumes(start_driver, journal):
    driver = start_driver(19, "--workers", 2)
    wait_for_records(10, journal, driver)
    driver.send_signal(signal.SIGSTOP)
    workers = workers_of(driver)
    driver.kill()
    assert driver.communicate()[0] == ""
    wait_until_gone(workers)
    before = journal.read_text()
    assert records(journal) < 215

    driver = start_driver(19, "--workers", 2)
    output, errors = driver.communicate()
    assert (driver.returncode, output) == (0, "4968057848\n"), errors
    assert journal.read_text().startswith(before)
    assert records(journal) == 215


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda pid: os.killpg(pid, signal.SIGINT), -signal.SIGINT),
        (lambda pid: os.kill(pid, signal.SIGTERM), 130),
    ],
    ids=["Ctrl-C", "SIGTERM"],
)
def test_a_signal_stops_it_and_it_says_how_to_resume(stop, status, start_driver, journal):
    driver = start_driver(23, "--workers", 2)
    wait_for_records(1, journal, driver)
    workers = workers_of(driver)
    stop(driver.pid)
    output, errors = driver.communicate()
    assert (driver.returncode, output) == (status, "")
    assert "interrupted; the journal holds" in errors
    assert errors.endswith(f"python -m queenside.cluster --journal {journal} 23 --workers 2\n")
    assert "Traceback" not in errors
    wait_until_gone(workers)


def test_ctrl_c_while_the_workers_start_is_as_quiet(start_driver):
    driver = start_driver(23, "--workers", 2)
    while len(psutil.Process(driver.pid).children()) < 2:
        assert driver.poll() is None, driver.communicate()
        time.sleep(0.01)
    os.killpg(driver.pid, signal.SIGINT)
    errors = driver.communicate()[1]
    assert driver.returncode == -signal.SIGINT
    assert "Traceback" not in errors


def test_ctrl_c_ends_a_loop_of_the_shell(start_driver, client, journal):
    loop = ["bash", "-c", 'for round in 1 2; do "$@"; echo "went on"; exit; done', "bash"]
    # Tests that run in the background ignore the signal, and bash would inherit that for good.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    shell = start_driver(21, "--scheduler", client.scheduler.address, through=loop)
    signal.signal(signal.SIGINT, usual)
    wait_for_records(1, journal, shell)
    os.killpg(shell.pid, signal.SIGINT)
    output, errors = shell.communicate()
    assert (shell.returncode, output) == (-signal.SIGINT, "")
    assert "To resume" in errors


def test_as_process_one_it_exits_with_130_after_ctrl_c(start_driver, client, journal):
    alone = ["unshare", "--map-root-user", "--pid", "--fork", "--mount-proc"]
    if subprocess.run(shlex.join([*alone, "true"]), shell=True, check=False).returncode:
        pytest.skip("no process namespace can be made here")
    parent = start_driver(21, "--scheduler", client.scheduler.address, through=alone)
    wait_for_records(1, journal, parent)
    psutil.Process(parent.pid).children()[0].send_signal(signal.SIGINT)
    assert "Traceback" not in parent.communicate()[1]
    assert parent.returncode == 130


@pytest.mark.parametrize("end", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "closed"])
def test_a_scheduler_that_dies_is_exit_code_two(end, start_driver, tmp_path):
    contact = tmp_path / "scheduler.json"
    command = [sys.executable, "-m", "distributed.cli.dask_scheduler", "--scheduler-file", contact]
    command += ["--host", "127.0.0.1", "--port", "0", "--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(command) as scheduler:
        try:
            while not (contact.exists() and contact.read_text().endswith("}")):
                assert scheduler.poll() is None
                time.sleep(0.01)
            driver = start_driver(17, "--scheduler", json.loads(contact.read_text())["address"])
            assert "0 of 78 pieces" in driver.stderr.readline()
            assert "no workers" in driver.stderr.readline()
        finally:
            scheduler.send_signal(end)
    output, errors = driver.communicate()
    assert (driver.returncode, output) == (2, "")
    cause, advice, _command = errors.splitlines()
    assert cause == "error: lost the connection to the scheduler; the journal holds 0 of 78 pieces"
    assert advice.startswith("To resume")


def test_it_joins_a_cluster_and_leaves_it_running(start_driver, client, journal):
    queenside.count(17, journal=journal)
    journal.write_text("".join(journal.read_text().splitlines(keepends=True)[:40]))
    address = client.scheduler.address
    driver = start_driver(17, "--scheduler", address, "--unique", "--format", "json")
    count = {"n": 17, "count": "11977939", "complete": True}
    turns = {"half_turn": "8152", "quarter_turn": "128"}
    assert json.loads(driver.communicate()[0]) == count | turns
    assert records(journal) == 78
    assert client.submit(queenside.count, 8).result() == 92


def test_a_file_that_is_no_journal_is_exit_code_two(start_driver, journal):
    journal.write_text("milk\neggs\n")
    driver = start_driver(8)
    assert driver.communicate() == ("", f"error: {journal} is not a queenside journal\n")
    assert driver.returncode == 2
    assert journal.read_text() == "milk\neggs\n"


def test_without_dask_it_names_the_extra(journal):
    script = "import sys, runpy; sys.modules['dask'] = None; runpy.run_module("
    script += "'queenside.cluster', run_name='__main__')"
    command = [sys.executable, "-c", script, "8", "--journal", journal]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert ended.returncode == 2
    assert "pip install 'queenside[dask]'" in ended.stderr
