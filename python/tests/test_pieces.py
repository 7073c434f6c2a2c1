"""Other pieces and boards."""

import math
import pickle
from xml.etree import ElementTree

import pytest

import queenside
from queenside import Arrangement, Board, Puzzle

MIX = {"king": 2, "rook": 1}


def test_counts_are_integers_of_any_size():
    assert queenside.count(7, pieces="king=2,queen=2,bishop=2,knight=1") == 3_063_828
    assert queenside.count(32, pieces="rook") == math.factorial(32)
    rooks = sum(math.comb(32, k) ** 2 * math.factorial(k) for k in range(33))
    assert queenside.count(32, pieces={"rook": "any"}) == rooks > 2**128
    assert queenside.check(rooks, 32, pieces="rook=any")
    assert not queenside.check(rooks + 1, 32, pieces="rook=any")


def test_the_options_of_queens_apply():
    assert queenside.count_table(range(4, 8), torus=True) == {4: 0, 5: 10, 6: 0, 7: 28}
    assert queenside.count(11, pieces="amazon", unique=True, threads=1) == 6
    assert queenside.count(12, pieces="knight=any", limit=5) == 5
    with pytest.raises(TimeoutError):
        queenside.count(29, torus=True, timeout=0.05)
    with pytest.raises(TimeoutError):
        queenside.solutions(32, pieces="queen=most", torus=True, timeout=0.05)


def test_one_queen_a_row_is_a_list_of_columns():
    assert queenside.solve("2x3", first=True) == [0, 2]
    assert next(queenside.solutions(5, torus=True, base=1)) == [1, 3, 5, 2, 4]
    assert queenside.check(queenside.solutions("3x5"), "3x5", all=True)
    assert queenside.check([[0, 2]], "2x3", all=True).faults[0].missing == [2, 0]
    assert not queenside.check([1, 3, 0, 2], torus=True)
    assert queenside.solve(6, torus=True) is None


def test_other_solutions_are_arrangements():
    first, *others = queenside.solutions(3, pieces=MIX)
    assert first == Arrangement(3, 3, [("king", (0, 0)), ("king", (0, 2)), ("rook", (2, 1))])
    assert str(first) == "K.K\n...\n.R."
    assert queenside.check(first, pieces=MIX)
    assert queenside.check(str(first), 3, pieces=MIX)
    report = queenside.check(set(others), 3, pieces=MIX, all=True)
    assert [fault.missing for fault in report.faults] == [first]
    assert queenside.check("KK./.../..R", pieces=MIX).faults[0].squares == [(0, 0), (0, 1)]
    assert queenside.check(
        queenside.solutions("1x2", pieces="king=any"), pieces="king=any", all=True
    )


def test_arrangements_of_queens_are_judged_on_a_plain_board():
    both = list(queenside.solutions(4, pieces="queen=most"))
    assert all(isinstance(it, Arrangement) for it in both)
    assert queenside.check(both, Board(4), all=True)
    assert not queenside.check(both[:1], Board(4), all=True)
    assert str(queenside.draw(both, Board(4))).count("Q") == 8


def test_a_board_holds_its_conditions():
    board = Board("3x4", MIX, given=[("king", (0, 0))], blocked=[(0, 3)])
    assert board == Board("K..x/..../....", "rook=1,king=2") == pickle.loads(pickle.dumps(board))
    assert (board.height, board.width, queenside.count(board)) == (3, 4, 6)
    assert repr(board) == "<Board: 2 kings and 1 rook on the 3 x 4 board>"
    assert queenside.count(Board(8)) == 92
    assert queenside.count(Puzzle(5, queens=[(0, 0)]), torus=True) == 2
    assert Board(8, "queen=1,knight=most").most() == 22
    assert "p cnf" in queenside.export(board)
    picture = ElementTree.fromstring(board.svg(queenside.solve(board)))
    assert len(picture.findall(".//{*}use")) == 3


@pytest.mark.parametrize(
    ("problem", "options", "cause"),
    [
        (8, {"pieces": "dragon"}, "unknown piece `dragon`"),
        (8, {"pieces": {"king": -1}}, "the number of kings is -1"),
        (33, {"torus": True}, "32 x 32"),
        ("7x9", {"pieces": "king", "journal": "unused"}, "queens alone or semiqueens alone"),
        (8, {"pieces": {"queen": range(0, 8, 2)}}, "rises by 1"),
        ("..../....", {}, "not square"),
        (Board(4), {"torus": True}, "a Board is complete"),
    ],
)
def test_bad_input_names_its_cause(problem, options, cause):
    with pytest.raises(ValueError, match=cause):
        queenside.count(problem, **options)


def test_a_range_of_pieces_is_a_table(tmp_path):
    row = {2: 44, 3: 24, 4: 2, 5: 0}
    assert queenside.count_by_number(4, pieces={"queen": range(2, 6)}) == row
    assert queenside.count(4, pieces="queen=2..5") == 70
    journals = [tmp_path / "0", tmp_path / "1"]
    for index, journal in enumerate(journals):
        queenside.count(4, pieces="queen=2..5", journal=journal, shard=(index, 2))
    assert queenside.merge(journals, by_number=True) == row
    assert queenside.merge(journals) == 70
    with pytest.raises(ValueError, match="needs a range"):
        queenside.count_by_number(30, pieces="queen=any")


def test_symmetries_and_estimates_take_rectangles():
    assert queenside.count_symmetries("2x3") == queenside.Symmetries(1, 2, None)
    estimate = queenside.count("10x12", pieces="queen=any", estimate=True)
    assert 0 < estimate.sampled <= estimate.pieces


def test_a_base_numbers_columns_and_is_refused_for_squares():
    assert queenside.solve("2x3", base=1, first=True) == [1, 3]
    with pytest.raises(ValueError, match="count from 0"):
        queenside.solve(3, pieces=MIX, base=1)
