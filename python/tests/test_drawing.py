"""`draw`, `explain`, and the objects that draw themselves."""

import copy
import dataclasses
import html
import itertools
import json
import pickle
import re
from xml.etree import ElementTree

import numpy
import pytest
from stand_ins import Game

import queenside
from queenside import Board, Puzzle, check, draw, explain

FOUR = "   0  1  2  3\n0  .  Q  .  .\n1  .  .  .  Q\n2  Q  .  .  .\n3  .  .  Q  ."
REGIONS = "BABB/BBBB/CCDD/CCDD"
ROOK = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"


def words(thing):
    """All the text in the picture that a notebook gets."""
    picture = ElementTree.fromstring(thing._repr_svg_())
    return " ".join(it.text for it in picture.iter("{http://www.w3.org/2000/svg}text"))


def boards(thing):
    return thing._repr_svg_().count('<g class="board"')


@pytest.mark.parametrize(
    "solution",
    [
        [1, 3, 0, 2],
        "1 3 0 2",
        {0: 1, 1: 3, 2: 0, 3: 2},
        [(0, 1), (1, 3), (2, 0), (3, 2)],
        [".Q..", "...Q", "Q...", "..Q."],
        numpy.array([1, 3, 0, 2]),
        numpy.eye(4, dtype=bool)[[1, 3, 0, 2]],
    ],
)
def test_a_solution_in_any_form(solution):
    assert str(draw(solution)) == repr(draw(solution)) == FOUR
    assert draw(solution).svg == draw([1, 3, 0, 2])._repr_svg_()


def test_many_solutions_make_a_sheet_of_at_most_a_hundred():
    assert boards(draw(queenside.solutions(8))) == 92
    assert boards(draw(queenside.solutions(8, limit=8))) == 8
    assert boards(draw(queenside.solve_n_queens(6))) == 4
    assert boards(draw(numpy.array(list(queenside.solutions(5))))) == 10
    assert words(draw(queenside.solutions(3))) == words(draw([], 3)) == "No boards"
    for many in [
        queenside.solutions(20),
        itertools.repeat(Puzzle(4)),
        [".Q../...Q/Q.../..Q."] * 150,
    ]:
        sheet = draw(many, title="Many")
        assert boards(sheet) == 100
        assert words(sheet).startswith("Many. The first 100 boards")


def test_a_solution_is_drawn_on_its_board_and_not_judged():
    puzzle = Puzzle(REGIONS, regions=True, queens=[(0, 1)])
    assert "given" in words(draw(queenside.solve(puzzle), puzzle))
    assert "attack" not in words(draw([0, 1, 2, 3]))
    assert "Row 1, column 9 is off the board" in words(draw([0, 9, 1, 2]))
    assert "No solution" in words(draw(queenside.solve(3), 3))
    assert str(draw([2, 4, 1, 3], base=1)).startswith("   1  2  3  4\n1  .  Q")
    stars = queenside.generate(9, stars=2, seed=1)[0]
    assert draw(stars.squares, stars.puzzle).svg.count('href="#star"') == 18
    with pytest.raises(ValueError, match=r"draw\(solution, puzzle\)"):
        draw(numpy.array(stars.squares))
    with pytest.raises(ValueError, match="4 x 4 is not for 5 queens on the 5 x 5 board"):
        draw([1, 3, 0, 2], 5)


def test_an_unfinished_placement_takes_the_size_of_its_board():
    for queens in [{0: 0, 1: 4, 2: 7}, {1: 3}, [(0, 0), (1, 2), (2, 4)]]:
        rows = [line.split()[1:] for line in str(draw(queens, 8)).splitlines()[1:9]]
        found = {r: row.index("Q") for r, row in enumerate(rows) if "Q" in row}
        assert (found, {*map(len, rows)}) == (dict(queens), {8})
    with pytest.raises(ValueError, match=r"\[1, 8\] is off the board of n = 8"):
        draw({1: 8}, 8)


def test_a_full_board_is_no_puzzle():
    assert draw(numpy.eye(4, dtype=bool)).svg == draw([0, 1, 2, 3]).svg


def test_a_verdict_is_never_lost():
    assert "Item 1: invalid" in words(draw([check([1, 3, 0, 2]), check(91, 8)]))
    for report in [check([[1, 3, 0, 2]], all=True), check(91, 8)]:
        assert words(draw(report, title="Mine")).startswith("Mine. invalid")


def test_other_pieces():
    board = Board("2x3", "king=2", blocked=[(1, 1)])
    found = queenside.solve(board, first=True)
    assert str(draw(found)) == "   0  1  2\n0  K  .  K\n1  .  .  ."
    assert "blocked" in words(board) and "blocked" in words(draw(found, board))
    assert boards(draw(queenside.solutions(board), board)) == queenside.count(board) == 4
    assert boards(draw(queenside.solutions(board))) == 4
    assert "attack" in words(check("KK./...", board))


def test_a_puzzle():
    for text in ["x.../Q.../..../....", "4x1.BABBBBBBCCDDCCDD"]:
        assert draw(text).svg == draw(Puzzle(text)).svg == Puzzle(text)._repr_svg_()
    assert draw(REGIONS).svg == Puzzle(REGIONS, regions=True)._repr_svg_()
    assert str(draw(Puzzle(2, blocked=[(0, 1)]))).startswith("   0  1\n0  . ###\n1  .  .")
    assert repr(Puzzle(2)) == "<Puzzle of n = 2>"


def test_a_chess_position():
    assert str(draw(ROOK)).splitlines()[3].split() == ["5", *"pp.R.pB."]
    assert draw(Game(ROOK)).svg == draw(ROOK).svg
    assert boards(draw([Game(ROOK)] * 3)) == 3
    assert "can capture 3 pawns" in words(draw(ROOK, show="rook"))
    assert "d5b5 d5d6 d5f5" in words(draw(ROOK, show="captures"))
    assert "hangs" in words(draw(ROOK, show="threats"))
    assert "The white rook on d5" in words(draw(ROOK, square="d5"))
    eight_kinds = ["kqrbnp.R"] + ["........"] * 7
    assert str(draw(eight_kinds)).splitlines()[-1].split() == list("abcdefgh")


def test_a_report_shows_and_prints_its_faults():
    report = check([0, 2, 1, 3])
    assert "The placement is wrong" in words(report) and "attack each other" in words(report)
    assert str(report).splitlines() == [
        f"invalid: {report.diagnosis}",
        *(f"- {fault}" for fault in report.faults),
    ]
    assert str(check([1, 3, 0, 2])) == "valid"
    assert "Missing solution" in words(check([[1, 3, 0, 2]], all=True))
    assert words(check(91, 8)).startswith("invalid")
    assert str(check([0] * 20)).endswith("- and more")


def test_a_report_is_still_plain_data():
    report = check([0, 2, 1, 3])
    assert json.dumps(report, default=vars) == json.dumps(dataclasses.asdict(report))
    for twin in [pickle.loads(pickle.dumps(report)), copy.deepcopy(report)]:
        assert (twin, vars(twin), twin._repr_svg_()) == (report, vars(report), None)


def test_hints_and_new_puzzles():
    steps = queenside.hints(REGIONS)
    assert steps[0]._repr_svg_() == steps[0].svg == draw(steps[0]).svg
    assert boards(steps) == boards(draw(steps[:])) == len(steps) > 1
    assert str(steps).split("\n\n") == [step.message for step in steps]
    new = queenside.generate(6, count=2, seed=1)
    assert boards(new) == 2 and f"6 x 6, {new[0].grade}" in words(new[0])
    assert str(new[0]).splitlines()[2].split() == ["0", *new[0].regions[0]]
    assert pickle.loads(pickle.dumps([steps, new])) == [steps, new]
    assert boards(queenside.heat_map(5)) == 1


def test_what_is_too_large_to_draw_still_shows_as_text():
    for thing, text in [
        (Puzzle(101), "<Puzzle of n = 101>"),
        (check(queenside.solve(101)), "valid"),
    ]:
        assert thing._repr_svg_() is None
        assert thing._repr_mimebundle_() == {"text/plain": text}
        with pytest.raises(ValueError, match="the limit for a picture"):
            draw(thing)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: draw([[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]]), "regions or"),
        (lambda: draw("hello"), "as a chess position: .*\n.*as solutions: .*\n.*as a puzzle"),
        (lambda: draw(queenside.solve(101)), "the limit for a picture"),
        (lambda: draw(ROOK, show="all"), "captures, threats, rook"),
        (lambda: draw(ROOK, show="rook", square="d5"), "not both"),
        (lambda: explain(33), "n = 33 is too large"),
        (lambda: explain(ROOK, method="scan"), "one walk"),
        (lambda: explain("hello"), "neither a puzzle nor a rook board"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_words_of_users_stay_text():
    markup = '<b>"&'
    puzzle = Puzzle({"regions": [[markup, markup], ["blue", "blue"]]})
    assert words(draw(puzzle, title=markup)).startswith(markup)
    assert "<b>" not in puzzle._repr_svg_() + explain(puzzle).html


def test_a_notebook_that_is_not_trusted_gets_a_short_text():
    heat = queenside.heat_map(8)
    assert "92 solutions" in repr(heat) and len(repr(heat)) < 120
    for untitled in (queenside.hint(REGIONS), draw([1, 3, 0, 2])):
        assert repr(untitled.svg).startswith("<Svg: ")
    assert str(heat).startswith("<svg") and pickle.loads(pickle.dumps(heat)) == heat
    left = re.sub("<(iframe|style).*?</\\1>", "", explain(6)._repr_html_(), flags=re.DOTALL)
    assert html.unescape(left) == f"<p>{explain(6)!r}</p>"


def test_a_replay_stands_in_a_frame_of_its_own():
    replay = explain(6, method="bitmask", height=500)
    frame = re.match('<iframe ([^<>]*) srcdoc="([^"<>]*)"></iframe>', replay._repr_html_())
    assert 'sandbox="allow-scripts"' in frame[1] and "500px" in frame[1]
    assert html.unescape(frame[2]) == replay.html != explain(6).html
    assert explain(9, seed=1).html != explain(9, seed=2).html
    assert explain(REGIONS).html == explain(Puzzle(REGIONS, regions=True)).html
    assert "rook" in re.search("<title>(.*)</title>", explain(Game(ROOK)).html)[1]


def test_each_is_saved_in_its_own_format_only(tmp_path):
    drawing, replay = draw(ROOK), explain(4)
    drawing.save(tmp_path / "rook.svg")
    replay.save(str(tmp_path / "four.html"))
    assert (tmp_path / "rook.svg").read_text(encoding="utf-8") == drawing.svg
    assert (tmp_path / "four.html").read_text(encoding="utf-8") == replay.html
    with pytest.raises(ValueError, match=r"end the name in \.svg"):
        drawing.save(tmp_path / "rook.png")
    assert len(list(tmp_path.iterdir())) == 2


def test_saving_replaces_only_its_own_kind(tmp_path):
    for path, first, second, text in [
        (tmp_path / "a.svg", draw([0]), draw([1, 3, 0, 2]), "svg"),
        (tmp_path / "a.html", explain(4), explain(5), "html"),
    ]:
        first.save(path)
        second.save(path)
        assert path.read_text(encoding="utf-8") == getattr(second, text)
        path.write_text("my notes")
        with pytest.raises(ValueError, match="choose another name"):
            first.save(path)
        assert path.read_text() == "my notes"
