"""Star Battle, hints, grades and the generator."""

import pickle
from xml.etree import ElementTree

import pytest

import queenside
from queenside import Puzzle

STRIPES = [letter * 8 for letter in "ABCDEFGH"]


@pytest.fixture(scope="module")
def new():
    return queenside.generate(9, stars=2, grade="medium", seed=1)[0]


def test_several_stars_are_counted_listed_solved_and_checked():
    puzzle = Puzzle(STRIPES, stars=2)
    found = list(queenside.solutions(puzzle))
    assert queenside.count(puzzle) == len(found) == 2
    assert found[0][:3] == [(0, 1), (0, 3), (1, 5)]
    with pytest.warns(queenside.InputWarning, match="several"):
        assert queenside.solve(puzzle, first=True) == found[0]
    assert queenside.check(found, puzzle, all=True)
    faults = queenside.check(found[0][:-1], puzzle).faults
    assert [fault.kind for fault in faults] == ["row", "column", "region"]
    assert "p cnf" in queenside.export(puzzle)


def test_a_puzzle_keeps_its_stars(new):
    assert Puzzle(new.link) == Puzzle(new.regions, stars=2) == new.puzzle
    assert new.puzzle != Puzzle(new.regions, regions=True)
    assert pickle.loads(pickle.dumps(Puzzle(new.regions, stars=2))).stars == 2
    with pytest.raises(ValueError, match="states 2 stars"):
        Puzzle(new.link, stars=1)


def test_hints_lead_to_the_solution(new):
    steps = queenside.hints(new.puzzle)
    assert sorted(square for step in steps for square in step.place) == new.squares
    assert queenside.hint(new.link) == steps[0]
    assert ElementTree.fromstring(steps[0].svg).tag.endswith("svg")
    rating = queenside.grade(new.puzzle)
    assert (rating.grade, rating.score, rating.guesses) == ("medium", new.score, 0)
    assert sum(rating.rules.values()) == len(steps)


def test_a_hint_has_the_groups_that_it_names():
    step = queenside.hint("AAAAB/AAAAB/CCDEE/CCDEE/CCEEE")
    assert step.groups == [("column", 2), ("region", 3)]
    assert "Region D" in step.message and "column 3" in step.message


def test_a_wrong_cross_is_named(new):
    state = [["."] * 9 for _ in range(9)]
    row, column = new.squares[3]
    state[row][column] = "x"
    step = queenside.hint(new.puzzle, state)
    assert (step.rule, step.because) == ("mistake", [(row, column)])


def test_what_cannot_be_done_is_a_value_error():
    with pytest.raises(ValueError, match="several solutions"):
        queenside.grade(8)
    with pytest.raises(ValueError, match="no solution"):
        queenside.hint(3)
    with pytest.raises(ValueError, match="too small"):
        queenside.generate(5, stars=2)
    with pytest.raises(ValueError, match="expected one of easy"):
        queenside.generate(5, grade="tough")


def test_a_seed_repeats():
    assert queenside.generate(6, count=5, seed=3) == queenside.generate(
        6, count=5, seed=3, threads=1
    )
    assert queenside.generate_sheet(6, count=2, seed=3).count("Puzzle 2") == 2


def test_many_puzzles_are_read_in_order(new):
    first, wrong, last = queenside.read_each(f"{new.link}\nrubbish\n4x1.AABBAABBCCDDCCDD\n")
    assert first == new.puzzle
    assert "line 2" in str(wrong)
    assert pickle.loads(pickle.dumps(last)) == Puzzle("AABB/AABB/CCDD/CCDD", regions=True)


def test_the_first_diagonals_are_an_instance():
    text = "n = 6 numdiags = 2 diags = [[1, 1], [5, 0]]"
    assert Puzzle(text, diagonals=1) == Puzzle(6, rising=[1])
