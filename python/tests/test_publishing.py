"""Screenshots in, and grids, addresses and booklets out."""

import io
import json
import pickle
import struct
import zlib

import pytest

import queenside
from queenside import InputWarning, Puzzle

SMALL, SEVERAL = "BABB/BBBB/CCDD/CCDD", "AABB/AABB/CCDD/CCDD"
COLOURS = {"A": b"\xff\x7b\x60", "B": b"\x96\xbe\xff", "C": b"\xb3\xdf\xa0", "D": b"\xe6\xf3\x88"}
PITCH = 30


def screenshot(grid, stars=()):
    """A PNG of coloured squares, with a disc on each of the `stars`."""
    rows = grid.split("/")
    side = PITCH * len(rows)

    def pixel(x, y):
        (row, down), (column, across) = divmod(y, PITCH), divmod(x, PITCH)
        is_star = (row, column) in stars and (down - 15) ** 2 + (across - 15) ** 2 < 70
        return bytes(3) if is_star or 0 in (down, across) else COLOURS[rows[row][column]]

    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    lines = b"".join(b"\0" + b"".join(pixel(x, y) for x in range(side)) for y in range(side))
    head = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    parts = [head, b"IDAT" + zlib.compress(lines, 0), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, parts))


def test_a_screenshot_is_a_path_a_file_or_bytes(tmp_path):
    png, path = screenshot(SMALL), tmp_path / "shot.png"
    path.write_bytes(png)
    assert Puzzle(path) == Puzzle(png) == Puzzle(io.BytesIO(png)) == Puzzle(SMALL)
    assert pickle.loads(pickle.dumps(Puzzle(path))) == queenside.read_each(path)[0]
    assert "with 1 star, the number that gives exactly one" in Puzzle(path).how_read
    assert Puzzle(SMALL).how_read is None
    assert queenside.solve(path) == [1, 3, 0, 2]
    assert queenside.count(path) == 1
    assert queenside.check([1, 3, 0, 2], path)
    assert queenside.grade(path).grade == "easy"
    assert queenside.diagnose(path).count == 1
    assert queenside.draw(path).svg == Puzzle(path)._repr_svg_()
    assert queenside.explain(path).html.startswith("<!doctype html>")


def test_hints_start_from_its_marks_and_name_its_colours():
    assert queenside.hint(screenshot(SMALL)).message.startswith("The red region needs")
    wrong = screenshot(SMALL, [(0, 0)])
    assert queenside.hint(wrong).rule == "mistake"
    written = queenside.export(wrong, format="json")
    assert json.loads(written)["marks"] == ["Q...", "....", "....", "...."]
    assert queenside.hint(written).rule == "mistake"
    assert queenside.count(written) == 1


def test_a_doubtful_screenshot_is_refused():
    with pytest.raises(ValueError, match="state the stars with stars="):
        Puzzle(screenshot(SEVERAL))
    with pytest.raises(ValueError, match="damaged"):
        Puzzle(screenshot(SMALL)[:9000])


def test_solve_warns_of_several_solutions():
    with pytest.warns(InputWarning, match="several solutions"):
        assert queenside.solve(SEVERAL) in ([1, 3, 0, 2], [2, 0, 3, 1])


@pytest.mark.parametrize("form", ["grid", "link"])
def test_an_export_reads_back(form):
    assert Puzzle(queenside.export(SMALL, format=form)) == Puzzle(SMALL)


def test_a_booklet_takes_a_list_or_a_text(tmp_path):
    new = queenside.generate(7, grade=["hard", "easy"], seed=1)
    assert [it.grade for it in new] == ["easy", "hard"]
    book = queenside.booklet(new)
    assert book == queenside.booklet("\n".join(it.link for it in new))
    for _ in range(2):
        book.save(tmp_path / "book.html")
    assert (tmp_path / "book.html").read_text(encoding="utf-8") == book
    with pytest.warns(InputWarning, match="puzzle 2 has several"):
        assert "one of several" in queenside.booklet([SMALL, SEVERAL])
    for faulty in ["AAB/AB", "ABBB/CCBB/CCDD/CCDD"]:
        with pytest.raises(ValueError, match="puzzle 2: "):
            queenside.booklet([SMALL, faulty])
