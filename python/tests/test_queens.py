import pickle
from itertools import combinations, islice, permutations

import numpy
import pytest

import queenside
from queenside import Puzzle


def brute_force(n):
    def is_safe(columns):
        pairs = combinations(enumerate(columns), 2)
        return all(abs(c1 - c2) != r2 - r1 for (r1, c1), (r2, c2) in pairs)

    return [list(columns) for columns in permutations(range(n)) if is_safe(columns)]


EIGHT = brute_force(8)


@pytest.mark.parametrize("method", ["tuned", "scan", "sets", "bitmask"])
@pytest.mark.parametrize("n", range(8))
def test_counts_and_lists_match_brute_force(n, method):
    expected = brute_force(n)
    assert list(queenside.solutions(n, method=method)) == expected
    assert queenside.count(n, method=method) == len(expected)


@pytest.mark.parametrize("method", ["scan", "forward", "min-conflicts"])
def test_a_textbook_method_solves(method):
    assert queenside.solve(8, method=method) in EIGHT
    assert queenside.solve(8, method=method) != queenside.solve(8)
    assert queenside.solve(3, method=method) is None


def test_min_conflicts_repeats_its_seed_and_claims_nothing_unproved():
    found = queenside.solve(500, method="min-conflicts", seed=5)
    assert queenside.check(found).valid
    assert found == queenside.solve(500, method="min-conflicts", seed=5)
    with pytest.raises(RuntimeError, match="gave up"):
        queenside.solve(Puzzle(4, queens=[(0, 0)]), method="min-conflicts")
    with pytest.raises(ValueError, match="cannot count"):
        queenside.count(8, method="min-conflicts")
    with pytest.raises(ValueError, match="cannot list"):
        queenside.solutions(8, method="forward")


def test_stats_come_with_the_count():
    assert queenside.count_with_stats(8, method="sets", limit=1) == queenside.Stats(
        1, 113, 105, 876
    )
    corner = queenside.count_with_stats(Puzzle(8, queens=[(0, 0)]), method="forward")
    assert corner.count == sum(columns[0] == 0 for columns in EIGHT)
    with pytest.raises(ValueError, match="cannot give stats"):
        queenside.count_with_stats(8, method="tuned")


def test_the_options_of_count():
    assert queenside.count(14, threads=3, simd="portable") == 365_596
    assert queenside.count(12, unique=True) == 1787
    assert queenside.count(30, limit=2) == 2
    assert queenside.count("n = 8") == queenside.total_n_queens(8) == 92


def test_a_list_longer_than_the_buffer_is_whole_and_in_order():
    found = list(queenside.solutions(12))
    assert len(found) == len(set(map(tuple, found))) == 14_200
    assert found == sorted(found)
    assert len(list(queenside.solutions(8, unique=True))) == 12
    assert list(queenside.solutions(8, limit=3)) == EIGHT[:3]


def test_solutions_are_lazy():
    first, second = islice(queenside.solutions(24), 2)
    assert first == queenside.solve(24, first=True)
    assert first < second
    assert queenside.check(second)


def test_solve():
    assert queenside.solve(3) is None
    assert queenside.solve(0) == []
    assert queenside.check(queenside.solve(100_000), 100_000)
    assert queenside.solve(50, seed=7) == queenside.solve(50, seed=7) != queenside.solve(50, seed=8)


def test_the_leetcode_signature():
    assert queenside.solve_n_queens(4) == [
        [".Q..", "...Q", "Q...", "..Q."],
        ["..Q.", "Q...", "...Q", ".Q.."],
    ]


@pytest.mark.parametrize(
    ("conditions", "allows"),
    [
        ({"queens": [(4, 1)]}, lambda s: s[4] == 1),
        ({"blocked": [(0, 3), (2, 5)]}, lambda s: s[0] != 3 and s[2] != 5),
        ({"rising": [5]}, lambda s: all(r + c != 5 for r, c in enumerate(s))),
        ({"falling": [5]}, lambda s: all(r - c + 7 != 5 for r, c in enumerate(s))),
    ],
)
def test_a_puzzle_keeps_the_solutions_that_meet_its_conditions(conditions, allows):
    puzzle = Puzzle(8, **conditions)
    expected = list(filter(allows, EIGHT))
    assert list(queenside.solutions(puzzle)) == expected
    assert queenside.count(puzzle) == len(expected)
    assert queenside.solve(puzzle) in expected
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle != Puzzle(8)


def test_puzzles_as_text(tmp_path):
    file = tmp_path / "board.param"
    file.write_text("letting n = 8\nletting init = [[4, 1], [3, 3]]\n")
    assert Puzzle(file).queens == [(3, 3), (4, 1)]
    assert queenside.count(file) == 2
    assert queenside.solve([".Q..", "....", "....", "...."]) == [1, 3, 0, 2]
    assert queenside.count(Puzzle("AABB/AABB/CCDD/CCDD", regions=True)) == 2
    attacking = Puzzle("Q.../..../..Q./....")
    assert "attack" in attacking.contradiction
    assert queenside.solve(attacking) is None


def test_numpy_values_serve_as_sizes_squares_and_answers():
    assert queenside.count(numpy.int64(8), threads=numpy.int32(2)) == 92
    assert queenside.count(Puzzle(8, queens=numpy.array([[4, 1], [3, 3]]))) == 2
    assert queenside.check(numpy.array(EIGHT), all=True)


def test_check_says_why():
    report = queenside.check([0, 2, 1, 3])
    assert not report
    assert {fault.kind for fault in report.faults} == {"attack"}
    assert {frozenset(fault.squares) for fault in report.faults} == {
        frozenset([(0, 0), (3, 3)]),
        frozenset([(1, 2), (2, 1)]),
    }
    assert queenside.check([1, 3, 0, 2], Puzzle(4, blocked=[(0, 1)])).faults[0].kind == "blocked"


def test_check_takes_what_the_package_gives():
    for n in range(7):
        assert queenside.check(queenside.solve(n), n), n
        assert queenside.check(queenside.solutions(n), n, all=True), n
        assert queenside.check(queenside.solve_n_queens(n), n, all=True), n
    assert not queenside.check(None, 4)
    assert queenside.check(EIGHT[1:], 8, all=True).faults[0].missing == EIGHT[0]


def test_check_says_how_it_read():
    report = queenside.check("Solution:\nb4 d3 a2 c1\nTime: 2 ms")
    assert (report.valid, report.read_as, report.passed_over) == (True, "squares", [1, 3])


def test_check_takes_a_count():
    assert queenside.check(queenside.count(8), 8)
    assert [fault.kind for fault in queenside.check(1302, 4).faults] == ["count"]
    assert queenside.check("1302", 4)
    with pytest.raises(TypeError, match="not bool"):
        queenside.check(True, 1)


def test_check_takes_a_format_and_a_base():
    both = "1 3 0 2\n\nQ...\nQ...\nQ...\nQ..."
    with pytest.raises(ValueError, match="name the format with read_as"):
        queenside.check(both)
    assert queenside.check(both, read_as="columns")
    assert not queenside.check(both, read_as="boards")
    assert queenside.check([2, 4, 1, 3], base=1)
    assert not queenside.check([2, 4, 1, 3], base=0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: queenside.count(33), "n = 33 is too large"),
        (lambda: queenside.count(10**30), "limit"),
        (lambda: queenside.count(-1), "-1"),
        (lambda: queenside.count("eight"), "expected a size"),
        (lambda: queenside.count(8, threads=0), "threads is 0"),
        (lambda: queenside.count(8, limit=-1), "limit is -1"),
        (lambda: queenside.count(8, timeout=float("nan")), "timeout is nan"),
        (lambda: queenside.count(8, simd="mmx"), "portable"),
        (lambda: queenside.count(Puzzle(8, queens=[(0, 0)]), unique=True), "plain boards only"),
        (lambda: queenside.count("AABB/AABB/CCDD/CCDE"), "needs 4 regions"),
        (lambda: queenside.solutions(33), "n = 33 is too large"),
        (lambda: queenside.solve(8, seed=1, first=True), "no seed"),
        (lambda: queenside.solve_n_queens(16), "too large"),
        (lambda: Puzzle(8, queens=[(8, 0)]), "off the board"),
        (lambda: Puzzle(8, blocked=[(-1, 0)]), "a row is -1"),
        (lambda: queenside.check("1 3 zero 2"), "line 1"),
        (lambda: queenside.check(92), "name the problem"),
        (lambda: queenside.check(-1, 3), "the count is -1"),
        (lambda: queenside.check([0], base=2), "base is 2"),
        (lambda: queenside.check([0], read_as="yaml"), "side-by-side"),
        (lambda: queenside.check(bytes(range(256))), "binary file"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_columns_may_count_from_one():
    from_one = list(queenside.solutions(8, base=1))
    assert from_one == [[column + 1 for column in columns] for columns in EIGHT]
    assert queenside.check(from_one, 8, all=True)
    assert [queenside.solve(n, base=1) for n in (0, 1, 3, 4)] == [[], [1], None, [2, 4, 1, 3]]
    for search in (queenside.solutions, queenside.solve):
        with pytest.raises(ValueError, match="base is 2; expected 0 or 1"):
            search(4, base=2)


def test_a_timeout_is_never_an_answer():
    with pytest.raises(TimeoutError):
        queenside.count(25, timeout=0.05)
    with pytest.raises(TimeoutError):
        queenside.solve(64, first=True, timeout=0.05)
    for base in (0, 1):
        found = queenside.solutions(20, timeout=0.05, base=base)
        for _ in range(2):
            with pytest.raises(TimeoutError):
                list(found)


def test_a_table_applies_the_options_to_each_size():
    assert queenside.count_table(range(4, 9)) == {n: len(brute_force(n)) for n in range(4, 9)}
    assert queenside.count_table([8, 5], unique=True) == {8: 12, 5: 2}
    with pytest.raises(ValueError, match="n = 33 is too large"):
        queenside.count_table([30, 33])


def test_counts_by_square_match_brute_force():
    def tally(solutions):
        return [[sum(s[r] == c for s in solutions) for c in range(8)] for r in range(8)]

    assert queenside.count_by_square(8) == tally(EIGHT)
    corner = "Q......." + "\n........" * 7
    assert queenside.count_by_square(corner) == tally([s for s in EIGHT if s[0] == 0])
    assert queenside.heat_map(8).count("<title>18 solutions</title>") == 8


def test_an_iterator_that_has_ended_stays_ended():
    found = queenside.solutions(4)
    assert len(list(found)) == 2
    assert list(found) == []
