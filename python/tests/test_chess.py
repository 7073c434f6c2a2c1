import pytest

import queenside

ROOK = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"
ROWS = [
    "........",
    "...p....",
    "...p....",
    "pp.R.pB.",
    "........",
    "...B....",
    "...p....",
    "........",
]


@pytest.mark.parametrize("method", ["bitboards", "walk"])
def test_the_rook_question(method):
    assert queenside.rook(ROOK, method=method) == 3
    assert queenside.rook_captures(ROOK, method=method) == ["b5", "d6", "f5"]


def test_a_board_is_text_bytes_rows_or_a_file(tmp_path):
    file = tmp_path / "board.txt"
    file.write_text("\r\n".join(ROWS), encoding="utf-16")
    cells = [list(row) for row in ROWS]
    for board in ["\n".join(ROWS), ROOK.encode(), ROWS, tuple(ROWS), iter(ROWS), cells, file]:
        assert queenside.rook_captures(board) == ["b5", "d6", "f5"]
    assert queenside.num_rook_captures(cells) == 3


def test_a_pinned_piece_captures_only_pseudo_legally():
    pinned = "4r1k1/8/8/8/3p4/8/4N3/4K3 w - -"
    assert queenside.captures(pinned) == []
    assert queenside.captures(pinned, pseudo_legal=True) == ["e2d4"]


def test_attacks_on_one_square_or_on_all():
    position = "4r1k1/8/8/8/3p4/8/4N3/4K3"
    knight = queenside.attacks(position, "e2")
    assert knight == queenside.Attacks(
        square="e2",
        piece="N",
        white=["e1"],
        black=["e8"],
        xray=[],
        pinned_by="e8",
        pins=[],
        hanging=False,
    )
    everything = queenside.attacks(position)
    assert sorted(everything) == ["d4", "e1", "e2", "e8", "g8"]
    assert everything["e2"] == knight
    assert everything["e8"].pins == ["e2"]
    assert queenside.attacks(position, "a1").piece is None


def test_a_pawn_may_hang_en_passant():
    pawn = queenside.attacks("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "d5")
    assert (pawn.en_passant, pawn.hanging) == (["e5"], True)


def test_a_format_may_be_named():
    both = {"fen": "8/8/8/8/8/8/8/R6p", "board": ROWS}
    with pytest.raises(ValueError, match="`json` and another as `diagram`"):
        queenside.rook(both)
    assert queenside.rook(both, read_as="json") == 1
    assert queenside.rook(both, read_as="diagram") == 3
    assert queenside.captures(both, read_as="json") == ["a1h1"]
    assert sorted(queenside.attacks(both, read_as="json")) == ["a1", "h1"]


def test_a_binary_file_is_named_as_such(tmp_path):
    file = tmp_path / "board.png"
    file.write_bytes(bytes(range(256)) * 8192)
    with file.open("rb") as stream:
        for source in [file, file.read_bytes(), stream]:
            with pytest.raises(ValueError, match="binary file"):
                queenside.captures(source)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: queenside.rook("8/8/8/8/8/8/8/8"), "white rook"),
        (lambda: queenside.rook(ROWS[:7]), "7"),
        (lambda: queenside.rook(ROOK, method="fast"), "bitboards, walk"),
        (lambda: queenside.rook(ROOK, read_as="png"), "fen, epd, pgn"),
        (lambda: queenside.captures("4k3/8/8/8/8/8/8/4Z3"), "Z"),
        (lambda: queenside.captures("." * 2_000_000), "MB"),
        (lambda: queenside.attacks(ROOK, "z9"), "z9"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_other_errors_keep_their_usual_types(tmp_path):
    with pytest.raises(TypeError, match="NoneType"):
        queenside.rook(None)
    with pytest.raises(FileNotFoundError):
        queenside.rook(tmp_path / "absent.txt")
