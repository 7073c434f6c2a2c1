"""The page that replays the rook's walk."""

from playwright.sync_api import expect

BOARD = "......../...p..../...p..../pp.R.pB./......../...B..../...p..../........"
CORNER = "R......./......../......../......../......../......../......../........"


def walks(page):
    rows = page.locator("#walks tr").all()
    return [row.locator("th, td").all_text_contents() for row in rows]


def test_walks_square_by_square(explain):
    page = explain(BOARD)
    page.get_by_role("button", name="Next stop").click()
    expect(page.locator("#story")).to_contain_text("The rook is on d5")
    expect(page.locator("#searched")).to_have_text("28")
    for story in [
        "Walking up: captures the pawn on d6.",
        "Walking right: e5 is empty.",
        "Walking right: captures the pawn on f5.",
        "Walking down: d4 is empty.",
        "Walking down: stopped by the white bishop on d3.",
    ]:
        page.keyboard.press("ArrowRight")
        expect(page.locator("#story")).to_have_text(story)
    expect(page.locator("#board .ringed")).to_have_count(2)
    page.keyboard.press("Home")
    expect(page.locator("#board .ringed")).to_have_count(0)


def test_plays_to_the_answer(explain):
    page = explain(BOARD, viewport={"width": 320, "height": 640})
    page.get_by_label("Speed").press("End")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#tally")).to_have_text("3 captures.", timeout=60_000)
    assert walks(page) == [
        ["up", "d6", "captures the pawn on d6"],
        ["right", "e5 f5", "captures the pawn on f5"],
        ["down", "d4 d3", "stopped by the white bishop on d3"],
        ["left", "c5 b5", "captures the pawn on b5"],
    ]
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_rook_in_the_corner_takes_the_longest_walk(explain):
    page = explain(CORNER)
    page.keyboard.press("End")
    expect(page.locator("#walked")).to_have_text("14")
    expect(page.locator("#story")).to_contain_text("The answer is 0 pawns")
    assert walks(page)[0] == ["up", "", "reaches the edge"]
