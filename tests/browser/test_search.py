"""The page that replays a search for N queens."""

import pytest
from playwright.sync_api import expect

from reading import cells, go_to, queens, step


def test_steps_forward_and_back(explain):
    page = explain("4")
    boards = [[0], [0, 2], [0], [0, 3], [0, 3, 1], [0, 3], [0], [], [1]]
    for board in boards:
        page.get_by_role("button", name="Step forward").click()
        assert queens(page) == board
    for board in reversed(boards[:-1]):
        page.get_by_role("button", name="Step back").click()
        assert queens(page) == board


def test_plays_to_the_end_and_reaches_92_solutions(explain):
    page = explain("8")
    page.get_by_label("Speed").press("End")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#story")).to_contain_text("is over: 92 solutions", timeout=60_000)
    expect(page.locator("#tally")).to_have_text("92 solutions and 644 dead ends.")
    expect(page.locator("#play")).to_have_text("Play")
    assert step(page) == 4112


def test_pause_holds_the_step(explain):
    page = explain("8")
    page.keyboard.press("Space")
    expect(page.locator("#step")).not_to_have_value("0", timeout=30_000)
    page.get_by_role("button", name="Pause").click()
    paused_at = step(page)
    page.wait_for_timeout(1200)
    assert step(page) == paused_at


def test_next_solution_visits_what_list_prints(explain, queenside):
    page = explain("8")
    for line in queenside("list", "8", "--format", "columns").splitlines():
        page.keyboard.press("n")
        assert queens(page) == [int(column) for column in line.split()]
    expect(page.locator("#story")).to_contain_text("Solution 92 of 92")
    expect(page.locator("#next")).to_be_disabled()


def test_every_control_works_from_the_keyboard(explain):
    page = explain("4")
    moves = [("ArrowRight", 1), ("n", 12), ("N", 20), ("p", 12), ("ArrowLeft", 11), ("End", 32)]
    for key, expected in [*moves, ("ArrowRight", 32), ("Home", 0), ("ArrowLeft", 0)]:
        page.keyboard.press(key)
        assert step(page) == expected, key
    page.keyboard.press("+")
    expect(page.locator("#speed-text")).to_have_text("5 a second")
    page.keyboard.press("3")
    expect(page.get_by_role("radio", name="bitmask")).to_be_checked()

    for control in ["first", "back", "play", "forward", "end", "previous", "next", "step", "speed"]:
        page.keyboard.press("Tab")
        expect(page.locator(f"#{control}")).to_be_focused()
    # A control with the focus acts once, not once more for the shortcut.
    page.locator("#forward").press("Space")
    page.locator("#step").press("ArrowRight")
    assert step(page) == 2
    expect(page.locator("#play")).to_have_text("Play")


def test_each_method_shows_its_own_state(explain):
    page = explain("8", "--method", "sets")
    page.locator("#step").fill("2")
    assert queens(page) == [0, 2]
    assert page.locator("#state dd").all_text_contents() == ["{0, 2}", "{0, 1}", "{0, 3}"]
    assert "".join(cells(page, "safe")) == "××××••••"

    page.get_by_role("radio", name="scan").check()
    assert "".join(cells(page, "attacked")) == "××××••••"
    assert cells(page, "row 1: 2 ± 1") == ["", "/", "|", "\\", "", "", "", ""]

    page.get_by_role("radio", name="bitmask").check()
    for label, bits in {
        "columns |= q": "00000101",
        "left | q": "00000100",
        "left = that >> 1": "00000010",
        "right | q": "00000110",
        "right = that << 1": "00001100",
        "x": "11110000",
        "-x = !x + 1": "00010000",
        "next q = x & -x": "00010000",
        "rest = x & (x-1)": "11100000",
    }.items():
        assert "".join(cells(page, label)) == bits, label


@pytest.mark.parametrize("size", ["6", "32"])
def test_the_methods_draw_the_same_board_at_every_step(explain, size):
    page = explain(size)
    boards = """() => Array.from({ length: 305 }, (_, step) => {
        const slider = document.getElementById("step");
        slider.value = step;
        slider.dispatchEvent(new Event("input"));
        return document.getElementById("overlay").innerHTML;
    })"""
    scan = page.evaluate(boards)
    assert len(set(scan)) > 290
    for method in ["sets", "bitmask"]:
        page.get_by_role("radio", name=method).check()
        assert page.evaluate(boards) == scan


def test_tried_squares_are_not_shown_as_safe(explain):
    page = explain("8")
    for _ in range(8):
        page.keyboard.press("ArrowRight")
    expect(page.locator("#story")).to_contain_text("no safe square left")
    expect(page.locator("#overlay .tried")).to_have_count(2)
    assert "".join(cells(page, "attacked")) == "×××–×××–"
    page.get_by_role("radio", name="sets").check()
    assert "".join(cells(page, "safe")) == "×××–×××–"


def test_the_bitmask_panel_tells_its_words_and_what_happens(explain):
    page = explain("4", "--method", "bitmask")
    for term in ["left", "right", "x & -x"]:
        expect(page.get_by_role("term").filter(has_text=term)).to_be_visible()
    for number, said, unsaid in [
        (2, "a dead end", "solution"),
        (3, "Take q back", "Add"),
        (12, "a solution", "dead end"),
    ]:
        go_to(page, number)
        expect(page.locator("#state")).to_contain_text(said)
        expect(page.locator("#state")).not_to_contain_text(unsaid)


@pytest.mark.parametrize("board", ["3", "Q.../..../..../....", "Q.../.Q../..../...."])
def test_a_board_with_no_solution_says_so(explain, board):
    page = explain(board)
    expect(page.locator("header")).to_contain_text("There is no solution")
    for method in "14":
        page.keyboard.press(method)
        page.keyboard.press("End")
        expect(page.locator("#story")).to_contain_text("there is no solution")


def test_the_table_compares_the_work(explain):
    page = explain("8")
    page.keyboard.press("End")
    totals = page.locator("#counted small").all_text_contents()
    placed, rescanned, looked_at = totals[0:3], totals[3:6], totals[6:9]
    assert placed == ["of 2,056"] * 3
    assert rescanned == ["of 10,212", "of 0", "of 0"]
    assert looked_at == ["of 15,720", "of 15,720", "of 2,056"]


def test_a_long_search_says_that_it_is_cut_short(explain):
    page = explain("12")
    expect(page.locator("header")).to_contain_text("the first 20,000 steps")
    page.keyboard.press("End")
    expect(page.locator("#story")).to_contain_text("The search goes on")


@pytest.mark.parametrize(("size", "found"), [(0, "1 solution"), (1, "1 solution"), (3, "0 solu")])
def test_tiny_boards(explain, size, found):
    page = explain(str(size))
    for key in ["1", "n", "2", "p", "4", "End", "5", "End", "3", "End"]:
        page.keyboard.press(key)
    expect(page.locator("#tally")).to_contain_text(found)


@pytest.mark.parametrize("size", ["8", "32"])
def test_fits_a_phone(explain, size):
    page = explain(size, viewport={"width": 320, "height": 640})
    page.keyboard.press("End")
    for method in "12345":
        page.keyboard.press(method)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        if size == "8":
            assert page.locator("#state").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_follows_the_theme(explain):
    def brightness(scheme):
        page = explain("4", color_scheme=scheme)
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0])

    assert brightness("dark") < 64
    assert brightness("light") > 192
