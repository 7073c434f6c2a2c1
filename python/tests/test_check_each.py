"""Many answers at once, and what a report says of the rest of the solutions."""

import copy
import io
import json

import numpy
import pandas
import pytest

import queenside
from queenside import Board, check, check_each

FOUR = [1, 3, 0, 2]
FORMS = [list, iter, pandas.DataFrame, lambda rows: "\n".join(map(json.dumps, rows))]


def kinds(reports):
    return [[fault.kind for fault in report.faults] for report in reports]


@pytest.mark.parametrize("form", FORMS)
def test_each_record_gets_its_verdict_and_its_id(form):
    records = [
        {"id": "a", "problem": 4, "answer": FOUR},
        {"id": 2, "problem": "x.../..../..../....", "answer": "1 3 0 2\n1 3 0 2"},
        {"id": "c", "problem": 4, "answer": "rubbish"},
        {"id": "d", "problem": {"n": 4, "torus": True}, "answer": "2"},
        {"id": "e", "problem": None, "answer": "1 3 0 2\nTraceback (most recent call last):"},
    ]
    reports = check_each(form(records))
    assert [report.id for report in reports] == ["a", 2, "c", "d", "e"]
    assert kinds(reports) == [[], ["repeated"], ["error"], ["count"], ["failure"]]
    assert list(map(bool, reports)) == [True, False, False, False, False]
    assert reports[1] == check(records[1]["answer"], records[1]["problem"])


@pytest.mark.parametrize("form", FORMS)
def test_the_options_hold_for_each_record(form):
    assert kinds(check_each(form([{"answer": FOUR}]), io.StringIO("4"), all=True)) == [["missing"]]
    assert kinds(check_each(form([{"answer": FOUR, "problem": 4}]), 5)) == [[]]
    assert kinds(check_each(form([{"answer": "K.K/.../..."}]), pieces="king=2")) == [[]]
    record = {"problem": "BABB/BBBB/CCDD/CCDD", "answer": [2, 4, 1, 3]}
    assert kinds(check_each(form([record]), regions=True, base=1)) == [[]]
    assert kinds(check_each(form([{"answer": FOUR, "torus": True}]))) == [["error"]]


def test_a_record_may_hold_what_check_takes():
    board, corners = Board(3, "king=2"), numpy.diag([True, False, True])
    answers = [queenside.solve(board), numpy.where(corners), 1.5]
    reports = check_each({"problem": board, "answer": answer} for answer in answers)
    assert kinds(reports) == [[], [], ["error"]]
    with pytest.raises(TypeError, match="dicts with an answer each, not list"):
        check_each([FOUR])


def test_a_report_tells_its_share_of_the_solutions():
    assert check(FOUR).share() == "this is 1 of the 2 solutions"
    assert check_each('{"answer": [1, 3, 0, 2]}')[0].share() == "this is 1 of the 2 solutions"
    for answer in [list(queenside.solutions(4)), [0, 1, 2, 3], queenside.solve(30)]:
        assert check(answer).share() is None
    with pytest.raises(ValueError, match="copied or pickled"):
        copy.copy(check(FOUR)).share()
