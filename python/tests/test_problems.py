"""Reading problems: named formats, labels and binary input."""

import pickle
from pathlib import Path
from typing import get_args

import pytest

import queenside
from queenside import Puzzle
from queenside._puzzle import ProblemFormat

AMBIGUOUS = "n = 4\n// .x..\n// ....\n// ....\n// ...."


def test_read_as_settles_a_text_with_two_readings() -> None:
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
    image = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    (tmp_path / "board.png").write_bytes(image)
    endless = [path for path in [Path("/dev/zero")] if path.exists()]
    for source in [image, tmp_path / "board.png", *endless]:
        with pytest.raises(ValueError, match="binary file"):
            queenside.count(source)
