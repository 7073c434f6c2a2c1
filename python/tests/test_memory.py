"""Under a limit on its memory, a job raises `MemoryError` and the interpreter lives on."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's ulimit -v")

SCRIPT = """
import resource, queenside
from queenside import Puzzle
text = "1 3 0 2\\n" * 500_000
with open("/proc/self/statm") as figures:
    used = int(figures.read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + ({megabytes} << 20), resource.RLIM_INFINITY))
try:
    {job}
except MemoryError:
    resource.setrlimit(resource.RLIMIT_AS, (resource.RLIM_INFINITY,) * 2)
    print(queenside.count(8))
"""


@pytest.mark.parametrize(
    ("megabytes", "job"),
    [
        (2, "queenside.count(12)"),
        (12, "queenside.count(24)"),
        (14, "queenside.count(18, threads=1); queenside.count(26)"),
        (50, "queenside.count(20, threads=1); queenside.count(26)"),
        (20, "sum(1 for _ in queenside.solutions(12)); queenside.count(26)"),
        (60, "queenside.count(26, threads=1)"),
        (200, "queenside.count(32, journal='32.journal')"),
        (280, "queenside.solve(100_000_000, seed=1)"),
        (50, "queenside.solve(3_000_000)"),
        (16, "queenside.solve(Puzzle(10_000, queens=[(0, 1)]))"),
        (12, "queenside.count_by_square(Puzzle(1000, queens=[(0, 1)]))"),
        (30, "queenside.solve_n_queens(15)"),
        (30, "queenside.check(text)"),
    ],
)
def test_a_job_that_runs_out_raises_memory_error(megabytes, job, tmp_path):
    command = [sys.executable, "-c", SCRIPT.format(megabytes=megabytes, job=job)]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "92\n", "")
