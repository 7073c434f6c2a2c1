"""Long jobs: their progress, their estimates and their shards."""

import io

import numpy
import pytest

import queenside
from queenside import count

JOBS = {
    "count": lambda **more: count(8, **more),
    "pieces": lambda **more: count(5, pieces="king=3", **more),
    "table": lambda **more: queenside.count_table(range(9), **more),
    "stats": lambda **more: queenside.count_with_stats(6, method="scan", **more),
    "by square": lambda **more: queenside.count_by_square(6, **more),
    "heat map": lambda **more: queenside.heat_map(6, **more),
    "solve": lambda **more: queenside.solve(8, **more),
    "check": lambda **more: queenside.check(92, 8, **more),
    "most": lambda **more: queenside.Board(4, "king=most").most(**more),
    "generate": lambda **more: queenside.generate(6, seed=1, **more),
    "sheet": lambda **more: queenside.generate_sheet(6, seed=1, **more),
}


@pytest.mark.parametrize("job", JOBS)
def test_a_function_hears_shares_from_0_to_1(job, capsys):
    shares = []
    assert JOBS[job](progress=shares.append) == JOBS[job]()
    assert shares == sorted(shares)
    assert (shares[0], shares.index(1)) == (0, len(shares) - 1)
    assert capsys.readouterr() == ("", "")


class EnoughError(Exception):
    pass


def test_a_function_hears_a_job_advance_and_may_stop_it(journal):
    def watch(share):
        if share > 0:
            raise EnoughError(share)

    for job in [
        lambda: count(22, progress=watch),
        lambda: count(22, journal=journal, progress=watch),
        lambda: count(20, method="bitmask", progress=watch),
        lambda: queenside.count_table([22], progress=watch),
        lambda: queenside.generate(9, count=100_000, progress=watch),
    ]:
        with pytest.raises(EnoughError) as stopped:
            job()
        assert stopped.value.args[0] < 0.9


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_bar_redraws_its_line_on_a_terminal_and_not_in_a_log(monkeypatch, capsys):
    count(8, progress=True)
    log = capsys.readouterr().err
    assert "\r" not in log and "100% done in" in log.splitlines()[-1]
    monkeypatch.setattr("sys.stderr", screen := Terminal())
    with pytest.raises(TimeoutError):
        count(26, timeout=0.1, progress=True)
    assert screen.getvalue().count("\n") == 1
    assert "stopped after" in screen.getvalue().split("\r")[-1]
    screen.close()
    assert count(8, progress=True) == 92
    with pytest.raises(TypeError, match="a bool or a function, not str"):
        count(8, progress="bar")


def test_shards_add_up_to_the_total(tmp_path):
    journals = [tmp_path / f"{index}.journal" for index in range(3)]
    parts = [count(13, shard=(index, 3), journal=journals[index]) for index in range(3)]
    assert sum(part.twelfths for part in parts) == 12 * count(13) == 12 * queenside.merge(journals)
    assert count(13, shard=" 1 / 3", journal=journals[1]) == parts[1]
    assert str(parts[1]).startswith("partial: shard 1/3 of n = 13")


def test_an_estimate_is_of_what_the_call_would_compute(journal):
    whole = count(14, estimate=True, threads=1, journal=journal)
    assert not journal.exists()
    assert 0 < whole.low_seconds <= whole.seconds <= whole.high_seconds
    assert f"on 1 thread, from timing {whole.sampled} of {whole.pieces} pieces" in str(whole)
    share = count(14, estimate=True, shard="0/3").pieces
    assert 0 < share == count(14, shard="0/3", journal=journal).pieces < whole.pieces
    assert count(14, estimate=True, journal=journal).pieces == whole.pieces - share
    with pytest.raises(ValueError, match="for n = 14, and not n = 15"):
        count(15, estimate=True, journal=journal)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"shard": "0/2"}, "needs a journal"),
        ({"shard": (2, 2), "estimate": True}, 'shard is "2/2"'),
        ({"estimate": True, "limit": 2}, "an estimate cannot stop at a limit"),
        ({"estimate": True, "torus": True}, "not for other pieces or a torus"),
    ],
)
def test_what_cannot_be_estimated_or_shared_out(options, message):
    with pytest.raises(ValueError, match=message):
        count(8, **options)


def test_counts_by_square_are_an_array_of_integers():
    counts = numpy.array(queenside.count_by_square(8))
    assert (counts.dtype.kind, counts.sum(axis=0).tolist()) == ("i", [92] * 8)
