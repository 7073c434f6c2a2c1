"""Reading problems: named formats, labels and binary input, and what is written to be read back."""

import pickle
import random
from pathlib import Path
from typing import get_args

import pandas
import pytest

import queenside
from queenside import Board, Puzzle
from queenside._puzzle import ProblemFormat

AMBIGUOUS = "n = 4\n// .x..\n// ....\n// ....\n// ...."


def test_read_as_settles_a_text_with_two_readings() -> None:
    with pytest.raises(ValueError, match="name the format with read_as"):
        queenside.check("0,1,2,3\n1,3,0,2")
    assert queenside.check("0,1,2,3\n1,3,0,2", read_as="csv")


def test_read_as_names_the_format_of_a_problem() -> None:
    with pytest.raises(ValueError, match="name the format with read_as"):
        queenside.count(AMBIGUOUS)
    assert queenside.count(AMBIGUOUS, read_as="size") == 2
    assert list(queenside.solutions(AMBIGUOUS, read_as="grid")) == [[2, 0, 3, 1]]
    assert queenside.solve(AMBIGUOUS, read_as="grid") == [2, 0, 3, 1]
    puzzle = Puzzle(AMBIGUOUS, read_as="grid")
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    with pytest.raises(ValueError, match="read already"):
        queenside.count(puzzle, read_as="grid")


def test_the_annotation_lists_every_format() -> None:
    with pytest.raises(ValueError, match=f"one of {', '.join(get_args(ProblemFormat))}$"):
        Puzzle("4", read_as="yaml")  # type: ignore[arg-type]


def test_labels_may_be_words() -> None:
    rows = [["red", "red", "🧡", "🧡"]] * 2 + [["sea green", "sea green", "#fff", "#fff"]] * 2
    assert Puzzle(rows, regions=True) == Puzzle("AABB/AABB/CCDD/CCDD", regions=True)


def test_binary_input_is_named(tmp_path: Path) -> None:
    image = b"GIF89a" + bytes(range(256))
    (tmp_path / "board.gif").write_bytes(image)
    endless = [path for path in [Path("/dev/zero")] if path.exists()]
    for source in [image, tmp_path / "board.gif", *endless]:
        with pytest.raises(ValueError, match="binary file"):
            queenside.count(source)


FOUR = ["AABB", "AABB", "CCDD", "CCDD"]
LABELS = [
    "ABCDEFGHI",
    "QxXKRNqoO",
    "012345678",
    "123456789",
    "红橙黄绿青蓝紫黑白",
    "🟥🟧🟨🟩🟦🟪🟫⬛⬜",
    ["red", "sea green", "#fff", "10", "-1", "1.5", "null", "stars", "n"],
    ["a,b", "a/b", "a|b", 'a"', "a\\", "a[0]", "2 stars", "a\nb", "\uff21"],
]
# Several solutions with one star, and one with two.
UNSTATED = (
    "ABBBBBBCCC/ABBBBBBBCC/ABBBBDDEEE/AADDDDDEEE/AADFDGEEEE/"
    "AHFFDGGEEE/HHFFGGGIII/HHHFGGHHII/JJHHHHHHHH/JJJJHHHHHH"
)


def random_puzzle(chance):
    def some(items):
        return chance.sample(items, min(len(items), chance.choice([0, 0, 1, 3, 81])))

    n = chance.randint(0, 9)
    board, squares = n, [(row, column) for row in range(n) for column in range(n)]
    if n and chance.random() < 0.7:
        labels = chance.sample(list(chance.choice(LABELS)), n)
        cells = labels + chance.choices([*labels, *some(["#"])], k=n * n - n)
        cells = chance.sample(cells, n * n) if chance.random() < 0.5 else cells
        rows = [cells[start : start + n] for start in range(0, n * n, n)]
        board = {"regions": rows, "stars": chance.randint(1, min(n, 2))}
    diagonals = {chance.choice(["rising", "falling"]): some(range(n * (chance.random() < 0.2)))}
    return Puzzle(board, queens=some(squares), blocked=some(squares), **diagonals)


def test_the_text_of_every_puzzle_reads_back():
    chance = random.Random(27)
    large = [Puzzle(10**9), Puzzle(101, queens=[(3, 4)]), Puzzle(UNSTATED, regions=True)]
    for puzzle in [*large, *(random_puzzle(chance) for _ in range(2000))]:
        again = Puzzle(str(puzzle))
        assert (again, again.regions) == (puzzle, puzzle.regions)


def test_a_puzzle_prints_as_a_grid_where_that_says_everything():
    assert str(Puzzle(3, queens=[(0, 1)], blocked=[(2, 0)])) == ". Q .\n. . .\nx . ."
    assert str(Puzzle(FOUR, regions=True)) == "1 star\nA A B B\nA A B B\nC C D D\nC C D D"
    assert str(Puzzle(FOUR, regions=True, queens=[(0, 1)])).startswith('{"n":4,"stars":1,')
    assert str(Puzzle(UNSTATED, stars=2)).startswith("2 stars\nA B B B")
    assert str(Puzzle(3, rising=[1])) == '{"n":3,"rising":[1]}'


def test_any_problem_is_exported_as_json_that_reads_back():
    puzzle = Puzzle(FOUR, regions=True, queens=[(0, 1)], falling=[0])
    assert Puzzle(queenside.export(puzzle, format="json")) == puzzle
    board = Board("4x5", "king=2,rook=any", torus=True, given=[("king", (0, 1))], blocked=[(2, 2)])
    again = Board(queenside.export(board, format="json"))
    assert pickle.loads(pickle.dumps(again)) == again == board
    with pytest.raises(ValueError, match="one of dimacs, json"):
        queenside.export(4, format="yaml")


@pytest.mark.parametrize("rules", [{"pieces": "rook"}, {"pieces": "queen=3"}, {"torus": True}])
def test_the_pieces_and_the_torus_of_json_are_honoured_or_refused(rules):
    problem, board = {"n": 5, **rules}, Board(5, **rules)
    assert Board(problem) == board
    found = list(queenside.solutions(problem))
    assert found == list(queenside.solutions(board))
    assert queenside.count(problem) == len(found)
    assert queenside.check(found, problem, all=True)
    assert queenside.export(problem) == queenside.export(board)
    assert queenside.draw(problem).svg == queenside.draw(board).svg
    assert "use Board" in str(*queenside.read_each([problem]))
    for call in [Puzzle, queenside.count_by_square, queenside.heat_map]:
        with pytest.raises(ValueError, match="use Board"):
            call(problem)
    for call in [queenside.hint, queenside.grade, queenside.explain]:
        with pytest.raises(ValueError, match="queens"):
            call(problem)


def test_pieces_that_differ_from_those_of_the_text_are_refused():
    with pytest.raises(ValueError, match="states rooks, but queens"):
        Board({"n": 5, "pieces": "rook"}, "queen")


def test_advice_names_the_arguments_of_python():
    for call in [queenside.count, queenside.solve, queenside.grade, queenside.export]:
        with pytest.raises(ValueError, match=r"Puzzle\(grid, stars=2\), or stars=1"):
            call(Puzzle(UNSTATED, regions=True))
    assert [queenside.count(Puzzle(UNSTATED, stars=stars), limit=2) for stars in (1, 2)] == [2, 1]
    with pytest.raises(ValueError, match=r"with pieces=$"):
        queenside.check(queenside.solve(3, pieces="king=2"))
    for answer in [92, None]:
        with pytest.raises(ValueError, match=r"problem=$"):
            queenside.check(answer)


def test_lines_that_are_passed_over_get_a_warning():
    with pytest.warns(queenside.InputWarning, match="passed over line 1 of the problem") as heard:
        assert queenside.count("From my book\n.Q..\n....\n....\n....") == 1
    assert [warning.filename for warning in heard] == [__file__]


def test_many_puzzles_keep_their_ids():
    rows = [{"id": "a", "n": 4}, {"id": 7, "n": -1}, {"id": None, "n": 5}]
    for source in [rows, pandas.DataFrame(rows).set_index("id")]:
        found = pickle.loads(pickle.dumps(queenside.read_each(source)))
        assert [it.id for it in found] == ["a", 7, None]
        assert (found[0], type(found[1]), found[2]) == (Puzzle(4), ValueError, Puzzle(5))
