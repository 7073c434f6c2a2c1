"""Booklets, as Chromium prints them. The program reads each printed board back as a screenshot."""

import pypdfium2
import pytest

PAPERS = ["A4", "Letter"]
PIXELS_IN_A_POINT = 2


@pytest.fixture
def printed(browser, tmp_path):
    """The pages of a booklet, as grey pictures."""

    def print_pages(html, paper):
        file = tmp_path / "booklet.html"
        file.write_text(html, encoding="utf-8")
        with browser.new_context(offline=True) as context:
            page = context.new_page()
            page.goto(file.as_uri())
            page.emulate_media(media="print")
            for section in page.locator("section").all():
                box, foot = section.bounding_box(), section.locator("footer").bounding_box()
                last = section.locator("figure").last.bounding_box()
                assert last["y"] + last["height"] <= foot["y"]
                assert foot["y"] + foot["height"] <= box["y"] + box["height"] + 1
            pdf = pypdfium2.PdfDocument(page.pdf(format=paper))
        return [it.render(scale=PIXELS_IN_A_POINT, grayscale=True).to_pil() for it in pdf]

    return print_pages


def boards(page, across, count):
    """The parts of a page with one puzzle each."""
    width, middle = page.width // across, round(385 * PIXELS_IN_A_POINT)
    rows = [(0, page.height)] if across == 1 else [(0, middle), (middle, page.height)]
    boxes = [(x * width, top, (x + 1) * width, end) for top, end in rows for x in range(across)]
    return [page.crop(box) for box in boxes[:count]]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("request_", "count", "across", "pages"),
    [(["9"], 30, 2, 8 + 3), (["10", "--stars", "2"], 5, 2, 2 + 1), (["14"], 2, 1, 2 + 1)],
)
def test_every_puzzle_prints_whole(
    queenside, printed, tmp_path, paper, request_, count, across, pages
):
    arguments = ["generate", *request_, "--count", str(count), "--seed", "1", "--format"]
    sheets = printed(queenside(*arguments, "html"), paper)
    assert len(sheets) == pages
    parts = [part for sheet in sheets for part in boards(sheet, across, across**2)]
    for part, link in zip(parts[:count], queenside(*arguments, "link").split(), strict=True):
        part.save(tmp_path / "board.png")
        assert queenside("export", tmp_path / "board.png", "--format", "link").strip() == link


@pytest.mark.parametrize("paper", PAPERS)
def test_a_page_with_every_rule_and_the_largest_board_fit(queenside, printed, tmp_path, paper):
    given = "BABB/BBBB/CCDD/CCDA\n\n.Q../..../..../x..."
    large = queenside("solve", "32", "--format", "grid").replace("Q", ".", 1)
    file = tmp_path / "puzzles.jsonl"
    puzzles = [given, ".Q../..../..../....", given, given, large]
    file.write_text("".join(queenside("export", it, "--format", "json") for it in puzzles))
    assert len(printed(queenside("export", file, "--each", "--format", "html"), paper)) == 4


def test_a_picture_of_our_own_reads_back(queenside, browser, tmp_path):
    link = queenside("generate", "9", "--seed", "3", "--format", "link").strip()
    (tmp_path / "solved.svg").write_text(queenside("solve", link, "--format", "svg"))
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "solved.svg").as_uri())
        page.screenshot(path=tmp_path / "shot.png")
    assert queenside("export", tmp_path / "shot.png", "--format", "link").strip() == link
    assert "is solved" in queenside("hint", tmp_path / "shot.png", "--format", "text")
