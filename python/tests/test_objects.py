"""What people hold in a notebook is read rightly, or refused."""

import io
import itertools
import pickle
import tempfile
from types import MappingProxyType

import numpy
import pandas
import polars
import pyarrow
import pytest
from stand_ins import Game, Pieces

import queenside
from queenside import Puzzle, check

FOUR = [1, 3, 0, 2]
MASK = numpy.eye(4, dtype=bool)[FOUR]
COLOURS = [["red", "red", "light blue", "light blue"]] * 2 + [["teal", "teal", "#fc9", "#fc9"]] * 2
ROOK = ["........", "...p....", "...R...p", "........", "........", "...p...."] + ["........"] * 2


def test_a_data_frame_is_judged_by_its_values():
    assert not check(pandas.DataFrame([[0, 0, 0, 0]], columns=FOUR))
    assert check(pandas.DataFrame([FOUR], columns=[0, 0, 0, 0]))
    assert check(pandas.DataFrame(queenside.solutions(8)), 8, all=True)
    assert queenside.rook(pandas.DataFrame(map(list, ROOK), columns=list("abcdefgh"))) == 3
    assert Puzzle(8, queens=pandas.DataFrame({0: [4, 3], 1: [1, 3]})).queens == [(3, 3), (4, 1)]


def test_named_columns_tell_rows_from_columns():
    frame, puzzle = pandas.DataFrame({"Col": FOUR, "Row": range(4)}), Puzzle(4, queens=[(0, 1)])
    for table in [frame, frame.to_records(index=False)]:
        assert check(table, puzzle)
        assert Puzzle(4, blocked=table[:2]).blocked == [(0, 1), (1, 3)]
    with pytest.raises(ValueError, match=r"table\[\['Row', 'Col'\]\]"):
        check(frame.assign(id=7))


@pytest.mark.parametrize(
    "form",
    [
        pandas.DataFrame,
        polars.DataFrame,
        pyarrow.table,
        pyarrow.record_batch,
        lambda columns: pandas.DataFrame(columns).set_index("col"),
        lambda columns: pandas.DataFrame(columns).set_index("row"),
        lambda columns: pandas.DataFrame(columns).set_index("col")["row"],
        lambda columns: pandas.DataFrame(columns).set_index(["col", "row"]),
        lambda columns: pandas.DataFrame(columns).set_index("col", drop=False),
        lambda columns: pandas.DataFrame(columns).rename_axis("id"),
    ],
)
@pytest.mark.parametrize("names", [("row", "col"), ("col", "row")])
def test_the_squares_of_every_kind_of_table_go_by_name(form, names):
    def table(**columns):
        return form({name: columns[name] for name in names})

    assert Puzzle(4, blocked=table(row=[1, 0], col=[3, 2])).blocked == [(0, 2), (1, 3)]
    answer = table(row=[3, 2, 1, 0], col=FOUR[::-1])
    assert check(answer, Puzzle(4, queens=[(0, 1)]))
    assert str(queenside.draw(answer)) == str(queenside.draw(FOUR))


def test_the_labels_of_a_grid_are_no_squares():
    assert check(pandas.DataFrame(MASK).rename_axis(index="row", columns="col"))
    with pytest.raises(ValueError, match=r"table.reset_index\(\)\[\['row', 'col'\]\]"):
        check(pandas.DataFrame({"row": range(4), "col": FOUR, "id": 7}).set_index("row"))


@pytest.mark.parametrize("count", range(5))
def test_numpy_where_gives_the_squares_of_its_mask(count):
    for marked in itertools.combinations(itertools.product(range(3), repeat=2), count):
        mask = numpy.array([[(row, col) in marked for col in range(3)] for row in range(3)])
        index, puzzle = numpy.where(mask), Puzzle(3, queens=mask)
        assert Puzzle(3, queens=index) == Puzzle({"n": 3, "queens": index}) == puzzle
        assert Puzzle(3, blocked=tuple(it[::-1] for it in index)).blocked == list(marked)
        assert queenside.Board(3, blocked=index) == queenside.Board(3, blocked=mask)
        for problem in [3, queenside.Board(3, "king=2")]:
            assert check(index, problem) == check(mask, problem)
            assert queenside.draw(index, problem).svg == queenside.draw(mask, problem).svg


def test_what_only_looks_like_numpy_where_is_not_taken_for_it():
    assert check(tuple(numpy.array(list(queenside.solutions(4)))), all=True)
    assert Puzzle(4, queens=((0, 2), (1, 3))).queens == [(0, 2), (1, 3)]
    assert Puzzle(4, queens=list(numpy.array([[0, 2], [1, 3]]))).queens == [(0, 2), (1, 3)]


def test_numpy_where_is_refused_where_it_tells_too_little():
    corners = numpy.nonzero(~numpy.eye(2, dtype=bool))
    with pytest.raises(TypeError, match="expected a problem, not tuple"):
        Puzzle(corners)
    with pytest.raises(ValueError, match="add problem="):
        check(corners, pieces="rook=2")
    with pytest.raises(ValueError, match=r"square \[1, 3\] is off the board"):
        check(MASK.nonzero(), 3)


def test_a_shuffled_series_is_not_read_in_silence():
    with pytest.warns(queenside.InputWarning, match="sort_index"):
        assert not check(pandas.Series(FOUR).sort_values())


def test_the_limits_of_one_problem_spare_many_and_what_is_passed_over():
    assert len(queenside.read_each([{"n": 4}] * 10_001)) == 10_001
    assert queenside.count({"n": 8, "id": {1, 2}}) == 92
    assert check(dict(enumerate(FOUR)), read_as="squares")


FORMS = {
    "booleans": lambda mask: mask,
    "lists of booleans": lambda mask: mask.tolist(),
    "lists of NumPy's booleans": lambda mask: [list(row) for row in mask],
    "a frame of booleans": pandas.DataFrame,
    "floats": lambda mask: mask.astype("float32"),
    "a series": lambda mask: pandas.Series(mask.argmax(axis=1), index=range(100, 100 + len(mask))),
    "a dict": lambda mask: dict(reversed(list(enumerate(mask.argmax(axis=1).tolist())))),
    "a dict of NumPy's integers": lambda mask: dict(zip(*mask.nonzero(), strict=True)),
    "a mapping": lambda mask: MappingProxyType(dict(enumerate(mask.argmax(axis=1)))),
    "a set of squares": lambda mask: set(zip(*mask.nonzero(), strict=True)),
    "numpy.where": numpy.where,
    "letters": lambda mask: numpy.where(mask, "Q", "."),
    "bytes": lambda mask: numpy.where(mask, b"Q", b"."),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("n", [1, 2, 3, 4, 5])
def test_each_form_of_a_placement_gets_the_verdict_of_its_list(form, n):
    if n < 3 and form in ("floats", "a set of squares"):
        n += 3  # So few numbers could be columns too.
    corner = Puzzle(n, blocked=[(0, 1)] * (n > 1))
    for columns in itertools.permutations(range(n)):
        held = FORMS[form](numpy.eye(n, dtype=bool)[list(columns)])
        expected, found = check(columns, corner), check(held, corner)
        assert [fault.squares for fault in found.faults] == [it.squares for it in expected.faults]


@pytest.mark.parametrize("form", ["booleans", "a dict", "a frame of booleans", "numpy.where"])
def test_a_list_of_each_form_is_several_placements(form):
    held = [FORMS[form](numpy.eye(6, dtype=bool)[columns]) for columns in queenside.solutions(6)]
    assert check(held, 6, all=True)
    assert [fault.kind for fault in check(held[1:], 6, all=True).faults] == ["missing"]


def test_a_large_array_is_read_in_slices():
    assert check(numpy.array(queenside.solve(100_000)))
    assert check(numpy.array(list(queenside.solutions(12))), all=True)


def test_a_generator_may_reuse_its_list():
    def reused():
        columns = []
        for columns[:] in queenside.solutions(6):
            yield columns

    assert check(reused(), 6, all=True)
    assert str(queenside.draw(reused())) == str(queenside.draw(queenside.solutions(6)))


def test_a_wrong_value_is_not_mended():
    for answer in [{0: -1, 1: 3, 2: 0, 3: 2}, [1.5, 3, 0, 2], numpy.ma.masked_equal(FOUR, 3)]:
        with pytest.raises(ValueError, match=r"-1|1\.5|null"):
            check(answer)
    with pytest.raises(ValueError, match="leaves rows empty"):
        check({0: 1})


def test_booleans_and_dicts_give_the_conditions_of_a_puzzle():
    one = numpy.zeros((4, 4), bool)
    one[0, 1] = True
    assert Puzzle(one) == Puzzle(4, queens=one) == Puzzle(4, queens={0: 1})
    assert Puzzle(one).queens == Puzzle(4, blocked=one).blocked == [(0, 1)]
    assert queenside.Board(4, "king=2", blocked=one) == queenside.Board(
        ".x../..../..../....", "king=2"
    )
    assert check(numpy.array([[1, 0, 1], [0, 0, 0], [1, 0, 1]], bool), pieces="king=4")
    assert queenside.hint("BABB/BBBB/CCDD/CCDD", one[::-1]).rule == "mistake"
    with pytest.raises(ValueError, match="4 x 4 booleans, but the board is 5 x 5"):
        Puzzle(5, blocked=one)
    with pytest.raises(ValueError, match="4 numbers"):
        Puzzle(4, blocked=one.astype(int))


@pytest.mark.parametrize(
    "form", [list, numpy.array, pandas.DataFrame, lambda rows: numpy.ravel(rows).tolist()]
)
def test_colour_names_are_regions(form):
    puzzle = Puzzle(form(COLOURS))
    assert puzzle == Puzzle(form(COLOURS), regions=True) == Puzzle("4x1.AABBAABBCCDDCCDD")
    assert puzzle.regions == COLOURS
    assert queenside.count(form(COLOURS)) == 2
    assert queenside.draw(form(COLOURS)).svg == puzzle._repr_svg_()


def test_only_a_list_of_names_is_flat():
    assert queenside.count(["mediumspringgreen"] * 4 + ["red", "blue", "teal"] * 4) == 0
    for row in ["{}", "{}\n", "|{}|", "{},"]:
        assert Puzzle(map(row.format, ["AABB", "AABB", "CCDD", "CCDD"]), regions=True).size == 4
    with pytest.raises(ValueError, match="needs 4 regions, and this one has 5"):
        Puzzle(["gold", *numpy.ravel(COLOURS)[1:]])


def test_a_puzzle_gives_back_its_conditions():
    puzzle = Puzzle("@ABB/AABB/CCDD/CCDD", regions=True, queens=[(1, 0)], rising=[6])
    assert (puzzle.queens, puzzle.blocked) == ([(1, 0)], [(0, 0), (3, 3)])
    assert ["".join(row) for row in puzzle.regions] == ["#ABB", "AABB", "CCDD", "CCDD"]
    again = Puzzle(puzzle.regions, regions=True, queens=puzzle.queens, blocked=puzzle.blocked)
    assert list(queenside.solutions(again)) == list(queenside.solutions(puzzle)) == [[2, 0, 3, 1]]
    assert (Puzzle(10**9).blocked, Puzzle(10**9).regions) == ([], None)


def test_a_chess_board_is_its_fen():
    assert queenside.captures(Game("4k3/8/8/3p4/4P3/8/8/4K3", "b")) == ["d5e4"]
    assert queenside.rook(Pieces("8/3p4/3R3p/8/8/3p4/8/8")) == 3
    assert check(Game("1Q6/3Q4/5Q2/7Q/2Q5/Q7/6Q1/4Q3"))
    assert Puzzle(Game("1Q6/8/8/8/8/8/8/8")).queens == [(0, 1)]
    pinned = Game("4r1k1/8/8/3pP3/8/8/8/4K3", ep_square="d6")
    assert (queenside.captures(pinned), queenside.captures(pinned, pseudo_legal=True)) == (
        [],
        ["e5d6"],
    )


def test_an_open_file_is_its_text():
    assert check(io.StringIO("Solution 1:\n1 3 0 2\n"))
    with tempfile.NamedTemporaryFile() as file:
        file.write(b"8")
        file.seek(0)
        assert queenside.count(file) == 92


class Atomic(Game):
    uci_variant = "atomic"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: queenside.count(8.0), "not float. It may be a board size as an integer"),
        (lambda: queenside.count(numpy.float32(8)), "as an integer"),
        (lambda: queenside.solve_n_queens(8.0), "an integer as n, not float"),
        (lambda: queenside.count(8, threads=2.0), "an integer as threads"),
        (lambda: queenside.count({0: 1}), r"Puzzle\(n, queens="),
        (lambda: check(object()), "an answer, not object. It may be a list of columns"),
        (lambda: check([[1, 3, 0, 2j]]), "a collection that holds complex"),
        (lambda: check({(0, 1): True}), "holds tuple"),
        (lambda: check({0: 1, 1: None, 2: 0}), "an integer as a column"),
        (lambda: queenside.draw({1, 3, 0, 2}), "a set has no order"),
        (lambda: check({1, 3, 0, 2}), "a set has no order"),
        (lambda: check({0, 2, 4, 1, 3}, torus=True), "a set has no order"),
        (lambda: queenside.rook({"." * n + "R" + "." * (7 - n) for n in range(8)}), "no order"),
        (lambda: queenside.rook(numpy.eye(8, dtype=bool)), "holds bool.*chess.Board"),
        (lambda: queenside.captures(Atomic("8/8/8/8/8/8/8/8")), "variant atomic"),
        (lambda: queenside.attacks("startpos", 28), 'such as "e4", not int'),
        (lambda: Puzzle(4, queens=[1, 3]), "pairs.*it holds int"),
        (lambda: queenside.draw(object()), "a solution, a list of them"),
        (lambda: queenside.explain(8.0), "as an integer"),
    ],
)
def test_what_is_not_understood_is_a_type_error_that_names_what_is(call, message):
    with pytest.raises(TypeError, match=message):
        call()


def holds_itself():
    rows = []
    rows.append(rows)
    return rows


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: queenside.rook(itertools.repeat("........")), "1 MB"),
        (lambda: queenside.rook([itertools.repeat(".")]), "1 MB"),
        (lambda: queenside.captures({"fen": itertools.count()}), "1 MB"),
        (lambda: queenside.explain(itertools.repeat("." * 1000)), "1 MB"),
        (lambda: queenside.count(itertools.repeat("....")), "10,000 items"),
        (lambda: Puzzle([itertools.repeat(".")]), "10,000 items"),
        (lambda: Puzzle(4, rising=itertools.count()), "rising goes on past"),
        (lambda: queenside.count_table(itertools.repeat(4)), "sizes goes on past"),
        (lambda: check(range(10**9)), "100,000,000 items"),
        (lambda: check(holds_itself()), "32 deep"),
    ],
)
def test_input_without_end_meets_a_limit(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_largest_solution_takes_no_memory():
    n = 10**9
    found = queenside.solve(n)
    assert len(found) == n
    assert found[:2] + found[n // 2 - 1 : n // 2 + 1] == [1, 3, n - 1, 0]
    assert list(itertools.islice(queenside.solve(n, base=1), 2)) == [2, 4]
    assert (found[-1], numpy.int64(n - 1) in found, n in found) == (n - 2, True, False)
    assert pickle.loads(pickle.dumps(found)) == found
    with pytest.raises(IndexError):
        found[n]
    with pytest.raises(ValueError, match="too large"):
        queenside.solve(n + 1)


@pytest.mark.parametrize("n", range(8, 14))
def test_the_columns_of_a_large_solution_are_those_of_a_list(n, monkeypatch):
    listed = queenside.solve(n)
    monkeypatch.setattr(queenside._search, "_LONGEST_LIST", 0)
    lazy = queenside.solve(n)
    assert isinstance(lazy, queenside.Columns)
    assert list(lazy) == lazy[:] == numpy.array(lazy).tolist() == listed
