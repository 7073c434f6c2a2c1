"""Mending a puzzle."""

import pickle
from xml.etree import ElementTree

import pytest

import queenside
from queenside import Puzzle

DRAFT = "ABBEEFF/AABBEFF/AABGEFF/CCBGEFF/CDDGEFF/CDDGEEE/CCDGGGE"
QUARTERS = "AABB/AABB/CCDD/CCDD"


def test_a_mend_has_its_changes_its_puzzle_and_what_was_wrong():
    [mend] = queenside.mend(DRAFT)
    assert mend.changes == [((2, 1), "B")]
    assert mend.regions[2] == "ABBGEFF"
    assert mend.smallest and mend.exhaustive
    assert queenside.grade(mend.puzzle).grade == mend.grade
    assert str(mend).startswith("Move r3c2 to B.")
    assert mend.before == queenside.diagnose(DRAFT)
    assert (mend.before.count, mend.before.complete, mend.before.in_pieces) == (3, True, [])
    assert (2, 1) in mend.before.differing
    assert pickle.loads(pickle.dumps(mend)) == mend


def test_a_limit_gives_the_first_mends():
    every = queenside.mend(QUARTERS)
    assert len(every) > 2
    assert queenside.mend(QUARTERS, limit=2) == every[:2]


def test_a_sound_puzzle_needs_no_change_and_a_hopeless_one_has_no_mend():
    assert [mend.changes for mend in queenside.mend("BABB/BBBB/CCDD/CCDD")] == [[]]
    assert queenside.mend("AAB/CCB/CCB") == []


def test_labels_holes_and_conditions_are_kept():
    rows = ["# red blue blue", "red red blue blue", "pink pink grey grey", "pink pink grey red"]
    puzzle = Puzzle("\n".join(rows), regions=True, queens=[(0, 1)], blocked=[(3, 0)])
    assert queenside.diagnose(puzzle).in_pieces == ["red"]
    [mend] = queenside.mend(puzzle)
    assert mend.changes == [((3, 3), "grey")]
    assert mend.regions[0] == ["#", "red", "blue", "blue"]
    grid = "#ABB/AABB/CCDD/CCDD"
    assert mend.puzzle == Puzzle(grid, regions=True, queens=[(0, 1)], blocked=[(3, 0)])


def test_a_notebook_shows_the_marks():
    for shown, legend in [
        (queenside.diagnose(QUARTERS), "solutions differ"),
        (queenside.mend(QUARTERS), "changes its region"),
    ]:
        assert legend in "".join(ElementTree.fromstring(shown._repr_svg_()).itertext())


def test_limits_raise_and_a_diagnosis_still_answers():
    stripes = [letter * 10 for letter in "ABCDEFGHIJ"]
    with pytest.raises(ValueError, match="100,000 solutions"):
        queenside.mend(stripes)
    assert not queenside.diagnose(stripes).complete
    with pytest.raises(TimeoutError):
        queenside.mend(stripes, timeout=0.001)
    with pytest.raises(ValueError, match="grid of regions"):
        queenside.mend(8)
