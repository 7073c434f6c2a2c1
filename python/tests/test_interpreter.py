"""Living with the interpreter: the GIL, Ctrl-C, exit, and the package's own examples."""

import doctest
import itertools
import signal
import subprocess
import sys
import threading
from collections import deque
from pathlib import Path

import pytest

import queenside

ROOT = Path(__file__).parents[2]

# Each would take seconds at least, and most of them hours.
ENDLESS = {
    "count": lambda folder: queenside.count(27),
    "textbook": lambda folder: queenside.count(24, method="sets"),
    "puzzle": lambda folder: queenside.count(queenside.Puzzle(40, queens=[(0, 0)])),
    "journal": lambda folder: queenside.count(27, journal=folder / "27.journal"),
    "solve": lambda folder: queenside.solve(64, first=True),
    "plenty of solutions": lambda folder: deque(queenside.solutions(24), maxlen=0),
    "no solution soon": lambda folder: next(queenside.solutions(queenside.Puzzle(64, rising=[0]))),
    "estimate": lambda folder: queenside.count(30, estimate=True),
    "a long solution": lambda folder: sum(queenside.solve(10**9)),
    "a long answer": lambda folder: queenside.check(itertools.count()),
    "formula": lambda folder: queenside.export(3000),
    "batch": lambda folder: deque(queenside.captures_each(itertools.repeat("startpos")), maxlen=0),
}


@pytest.mark.parametrize("job", ENDLESS)
def test_a_job_releases_the_gil_and_stops_at_ctrl_c(job, tmp_path):
    # The timer's thread can send the signal only if it gets the GIL.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            ENDLESS[job](tmp_path)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)
    assert queenside.count(8) == 92


def test_collecting_every_board_stops_at_ctrl_c():
    # A fresh process, because Dask hooks the garbage collector, and a hook swallows exceptions.
    script = """
import signal, sys, threading, time, queenside

def interrupt():
    while (objects := sys.getallocatedblocks() - before) < 100_000:
        time.sleep(0.001)
    print(objects)
    signal.raise_signal(signal.SIGINT)

before = sys.getallocatedblocks()
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt, daemon=True).start()
queenside.solve_n_queens(15)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert b"in solve_n_queens" in ended.stderr and b"KeyboardInterrupt" in ended.stderr
    assert int(ended.stdout) < queenside.count(15), "it was deaf until every board was made"


def test_python_exits_cleanly_while_jobs_run():
    script = """
import threading, time, queenside
threading.Thread(target=queenside.count, args=[27], daemon=True).start()
unfinished = queenside.solutions(24)
next(unfinished)
time.sleep(0.2)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert ended.stderr == b""


def test_the_package_imports_without_dask():
    script = "import sys, queenside.cluster; assert 'distributed' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_examples_in_docstrings():
    modules = [module for name, module in sys.modules.items() if name.startswith("queenside")]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.attempted for result in results) > 10
    assert sum(result.failed for result in results) == 0


@pytest.mark.parametrize(
    "page", ["python/README.md", "docs/guide/library.md", "docs/reference/python.md"]
)
def test_the_examples_in_the_manual(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 0
    assert result.failed == 0
