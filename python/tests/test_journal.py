import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import queenside

VERSION_1 = Path(__file__).parents[2] / "tests/journal/format-1/16.journal"


def test_a_count_continues_a_journal_of_the_program(tmp_path):
    journal = tmp_path / "16.journal"
    half = "".join(VERSION_1.read_text().splitlines(keepends=True)[:18])
    journal.write_text(half)
    with pytest.raises(ValueError, match="missing"):
        queenside.merge(journal)
    assert queenside.count(16, journal=journal) == 14_772_512
    assert journal.read_text().startswith(half)
    assert queenside.merge([journal, str(VERSION_1)], unique=True) == 1_846_955


def test_a_damaged_record_is_a_warning_at_the_callers_line(tmp_path):
    journal = tmp_path / "16.journal"
    journal.write_text(VERSION_1.read_text().replace("/12", "0/12", 1))
    with pytest.warns(queenside.InputWarning, match="line 3 is damaged") as heard:
        assert queenside.count(16, journal=journal) == 14_772_512
    assert heard[0].filename == __file__


def test_a_refused_file_stays_untouched(tmp_path):
    journal = shutil.copy(VERSION_1, tmp_path)
    with pytest.raises(ValueError, match="journal for n = 16"):
        queenside.count(15, journal=journal)
    with pytest.raises(ValueError, match="cannot stop at a limit"):
        queenside.count(16, journal=journal, limit=5)
    assert Path(journal).read_bytes() == VERSION_1.read_bytes()
    with pytest.raises(FileNotFoundError):
        queenside.count(8, journal=tmp_path / "absent" / "8.journal")


def test_a_stopped_count_releases_its_journal(tmp_path):
    for _ in range(2):
        with pytest.raises(TimeoutError):
            queenside.count(25, journal=tmp_path / "25.journal", timeout=0.05)


def test_an_incomplete_merge_lists_the_unfinished_shards(tmp_path):
    journal = tmp_path / "16.journal"
    journal.write_text("".join(VERSION_1.read_text().splitlines(keepends=True)[:18]))
    with pytest.raises(ValueError, match=r"sbatch --array=1-2$") as raised:
        queenside.merge(journal)
    assert raised.value.unfinished_shards == ["1/3", "2/3"]


FORKING = """
import os, sys, threading, time, queenside

def fork_amid_the_count():
    while not os.path.exists(sys.argv[1]) or "/12" not in open(sys.argv[1]).read():
        time.sleep(0.01)
    if os.fork() == 0:
        print("forked", flush=True)
        sys.stdin.read()
        os._exit(0)

threading.Thread(target=fork_amid_the_count).start()
try:
    queenside.count(25, journal=sys.argv[1], threads=1)
except KeyboardInterrupt:
    pass
"""


@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_a_forked_child_neither_frees_nor_keeps_the_lock(ending, tmp_path):
    journal = tmp_path / "25.journal"
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)" + FORKING
    command = [sys.executable, "-c", script, journal]
    # The child lives until its standard input closes, at the end of this block.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        try:
            assert parent.stdout.readline() == b"forked\n"
            with pytest.raises(ValueError, match="in use"):
                queenside.count(25, journal=journal, timeout=0)
        finally:
            parent.send_signal(signal.Signals[ending])
            parent.wait()
        with pytest.raises(TimeoutError):
            queenside.count(25, journal=journal, timeout=0)
