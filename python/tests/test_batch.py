"""`captures_each` and `attacks_each`, against the calls for one position."""

import dataclasses
import gzip
import io
import itertools
import os
import pickle
import random
import sys
import threading

import pandas
import polars
import pyarrow
import pytest
from stand_ins import Game

import queenside
from queenside import attacks_each, captures_each


def random_fen(chance):
    cells = [chance.choice("QRBNPqrbnp" + "1" * 20) for _ in range(64)]
    for king, square in zip("Kk", chance.sample(range(64), 2), strict=True):
        cells[square] = king
    rows = ["".join(cells[start : start + 8]) for start in range(0, 64, 8)]
    return f"{'/'.join(rows)} {chance.choice('wb')} - - 0 1"


CHANCE = random.Random(16)
FENS = [random_fen(CHANCE) for _ in range(5000)]
CAPTURES = [queenside.captures(fen) for fen in FENS]


def test_a_batch_has_the_answers_of_single_calls():
    some = FENS[:200]
    assert sum(map(len, CAPTURES)) > len(FENS)
    options = {"pseudo_legal": True, "uci": True}
    assert list(captures_each(some, **options)) == [
        queenside.captures(it, **options) for it in some
    ]
    assert list(attacks_each(some)) == [queenside.attacks(fen) for fen in some]
    assert list(attacks_each(some, "e4")) == [queenside.attacks(fen, "e4") for fen in some]


def test_attacks_are_whole_dataclasses_with_lists_of_their_own():
    first, second = attacks_each(FENS[:1] * 2, "e4")
    assert list(vars(first)) == [field.name for field in dataclasses.fields(first)]
    assert first == dataclasses.replace(second) == pickle.loads(pickle.dumps(second))
    first.pins.append("a1")
    assert first != second


def test_positions_come_from_a_text_a_file_or_any_iterable(tmp_path):
    text = "\r\n".join(FENS)
    plain, wide, packed = tmp_path / "a.fen", tmp_path / "b.fen", tmp_path / "c.gz"
    plain.write_bytes(text.encode())
    wide.write_bytes(text.encode("utf-16"))
    packed.write_bytes(gzip.compress(text.encode()))
    frame = pandas.DataFrame({"rating": 1500.5, "FEN": FENS})
    with plain.open() as lines, gzip.open(packed) as unpacked:
        sources = [text, plain, wide, lines, unpacked, iter(FENS), frame, frame["FEN"]]
        for source in [*sources, frame.to_csv(), frame.to_dict("records")]:
            assert list(captures_each(source)) == CAPTURES


def test_a_column_may_give_the_side_to_move():
    frame = pandas.DataFrame({"fen": "4k3/8/8/3p4/4P3/8/8/4K3", "white_to_move": [True, False]})
    assert list(captures_each(frame)) == [["e4d5"], ["d5e4"]]


PAWNS = "4k3/8/8/3p4/4P3/8/8/4K3"


@pytest.mark.parametrize("turns", [["w", "b"], [True, False]])
@pytest.mark.parametrize(
    "form",
    [
        lambda frame: frame,
        lambda frame: frame.convert_dtypes(),
        lambda frame: frame.set_index("turn"),
        lambda frame: frame.set_index("turn")["fen"],
        lambda frame: frame.set_index("turn", drop=False),
        lambda frame: frame.set_index(["turn", "fen"]),
        lambda frame: frame.to_dict("records"),
        lambda frame: frame.itertuples(),
        lambda frame: (row for _, row in frame.iterrows()),
        lambda frame: [frame.set_index("turn")[:1], frame.set_index("turn")[1:]],
        lambda frame: polars.DataFrame(frame.to_dict("list")),
        lambda frame: pyarrow.table(frame.to_dict("list")),
    ],
)
def test_the_turn_stays_with_its_position(form, turns):
    frame = pandas.DataFrame({"turn": turns, "fen": PAWNS})
    assert list(captures_each(form(frame))) == [["e4d5"], ["d5e4"]]


def test_an_index_of_names_leaves_other_positions_as_they_are():
    rows = pandas.Series(["startpos"], index=pandas.Index(["first"], name="game"))
    assert list(captures_each(rows)) == list(captures_each(rows.to_frame())) == [[]]


def test_one_row_keeps_its_turn():
    frame = pandas.DataFrame({"fen": PAWNS, "turn": [True, False]})
    assert frame.apply(queenside.captures, axis=1).tolist() == [["e4d5"], ["d5e4"]]
    assert queenside.captures({"fen": PAWNS, "turn": frame["turn"][1]}) == ["d5e4"]


@pytest.mark.parametrize("missing", [pandas.NA, pandas.NaT, float("nan"), None])
def test_a_missing_value_is_an_empty_field(missing):
    rows = [{"fen": "4k3/8/8/8/3pP3/8/8/4K3", "turn": "b", "ep": ep} for ep in ["e3", missing]]
    for source in [rows, pandas.DataFrame(rows, dtype=object)]:
        assert list(captures_each(source)) == [["d4e3"], []]
    with pytest.raises(ValueError, match="item 0"):
        next(captures_each(pandas.DataFrame({"fen": [missing], "turn": "b"})))


def test_a_frame_is_read_as_its_csv_would_be():
    board = Game("4k3/8/8/3p4/4P3/8/8/4K3", "b")
    for frame in [{"board": [board]}, {"id": 1, "board": board}]:
        assert list(captures_each(pandas.DataFrame(frame, index=[0]))) == [["d5e4"]]
    frame = pandas.DataFrame({"before": FENS[1], "fen": [FENS[0], None]})
    first, second = captures_each(frame, errors="keep")
    assert first == CAPTURES[0] != CAPTURES[1]
    assert str(second).startswith("item 1: ")


def test_a_board_that_is_moved_on_is_read_at_each_step():
    def moves():
        board = Game("4k3/8/8/3p4/4P3/8/8/4K3")
        for board.turn in "wbw":
            yield board

    assert list(captures_each(moves())) == [["e4d5"], ["d5e4"], ["e4d5"]]


def test_a_batch_streams():
    assert list(itertools.islice(captures_each(itertools.cycle(FENS)), 3)) == CAPTURES[:3]
    reading, writing = os.pipe()
    with open(reading, "rb") as pipe, open(writing, "w") as writer:
        answers = captures_each(pipe)
        for fen, expected in zip(FENS[:3], CAPTURES, strict=False):
            print(fen, file=writer, flush=True)
            assert next(answers) == expected


def test_a_batch_releases_the_gil():
    go, has_run = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: go.wait() and has_run.set())
    other.start()
    usual = sys.getswitchinterval()
    # The other thread now runs only if this one lets go.
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(has_run.is_set() for _ in captures_each(FENS * 200))
    finally:
        sys.setswitchinterval(usual)
        other.join()


def test_a_bad_position_names_its_place_and_the_rest_follow():
    for source, place in [
        ([FENS[0], "8/8/8", FENS[1]], "item 1: "),
        (f"{FENS[0]}\n8/8/8\n{FENS[1]}", "line 2"),
    ]:
        answers = captures_each(source)
        assert next(answers) == CAPTURES[0]
        with pytest.raises(ValueError, match=place):
            next(answers)
        assert list(answers) == [CAPTURES[1]]
        first, error, last = captures_each(source, errors="keep")
        assert ([first, last], type(error)) == (CAPTURES[:2], ValueError)
    with pytest.raises(TypeError, match="item 0: expected a chess position, not float"):
        next(captures_each([float("nan")]))


def test_a_source_that_fails_never_passes_for_whole():
    def failing():
        yield FENS[0]
        raise OSError("the disk is gone")

    answers = captures_each(failing(), errors="keep")
    assert next(answers) == CAPTURES[0]
    for _ in range(2):
        with pytest.raises(OSError, match="the disk is gone"):
            next(answers)
    cut = gzip.compress("\n".join(FENS).encode())[:-100]
    with pytest.raises(EOFError), gzip.open(io.BytesIO(cut)) as file:
        list(captures_each(file))


def test_ctrl_c_in_the_source_is_never_kept_as_an_answer():
    def interrupted():
        yield FENS[0]
        raise KeyboardInterrupt

    answers = captures_each(interrupted(), errors="keep")
    with pytest.raises(KeyboardInterrupt):
        list(answers)
    with pytest.raises(RuntimeError, match="interrupted"):
        next(answers)


def test_a_mended_position_warns():
    with pytest.warns(queenside.InputWarning, match="item 0: .*padded"):
        assert list(captures_each([["......."] + ["........"] * 7])) == [[]]


def test_bad_arguments_fail_at_the_call(tmp_path):
    with pytest.raises(FileNotFoundError):
        captures_each(tmp_path / "absent.epd")
    with pytest.raises(TypeError, match="iterable of positions, not Game"):
        captures_each(Game("8/8/8/8/8/8/8/8"))
    for options in [{"square": "z9"}, {"read_as": "png"}, {"errors": "ignore"}]:
        with pytest.raises(ValueError, match=next(iter(options.values()))):
            attacks_each(FENS, **options)
