"""The controls and the layout that the pages share."""

import pytest
from playwright.sync_api import expect

from reading import cells, go_to, step

ROOK = "8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8"
PAGES = pytest.mark.parametrize("subject", ["6", ROOK], ids=["search", "walk"])
BUTTONS = ["#first", "#back", "#forward", "#end", "#previous", "#next"]


def test_after_back_the_chosen_method_is_the_one_shown(explain):
    page = explain("8")
    page.get_by_role("radio", name="bitmask").click()
    page.locator("#step").fill("9")
    page.goto("about:blank")
    page.go_back()
    is_bitmask = page.get_by_role("radio", name="bitmask").is_checked()
    assert bool(cells(page, "x")) == is_bitmask
    expect(page.locator("#step-text")).to_have_text(f"{step(page)} of 4,112")
    page.get_by_role("radio", name="bitmask").click()
    assert cells(page, "x")


@PAGES
def test_the_keys_work_after_a_click_on_any_control(explain, subject):
    page = explain(subject)
    controls = [*BUTTONS, "#step", "label[for=speed]"]
    for control in [*controls, "[value=sets]", "#tree", "#speed"] if subject == "6" else controls:
        page.locator(control).click(force=True)
        speed = page.input_value("#speed")
        for key, expected in [("Home", 0), ("ArrowRight", 1), ("ArrowLeft", 0)]:
            page.keyboard.press(key)
            assert step(page) == expected, (control, key)
        assert page.input_value("#speed") == speed
        if control != "#speed":
            for label in ["Pause", "Play"]:
                page.keyboard.press("Space")
                expect(page.locator("#play")).to_have_text(label)


def test_a_control_that_is_reached_by_tab_has_its_own_keys_again(explain):
    page = explain("6")
    page.locator("#speed").click()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="sets")).to_be_checked()
    assert step(page) == 0


@PAGES
def test_touch_reaches_the_ends_and_the_previous_stop(explain, subject):
    page = explain(subject, viewport={"width": 360, "height": 740}, has_touch=True)
    page.locator("#next").tap()
    first_stop = step(page)
    page.locator("#next").tap()
    page.get_by_role("button", name="Previous").tap()
    assert step(page) == first_stop > 0
    page.get_by_role("button", name="Last step").tap()
    assert step(page) == int(page.get_attribute("#step", "max"))
    page.get_by_role("button", name="First step").tap()
    assert step(page) == 0


def test_a_table_that_is_cut_off_says_so_and_keys_scroll_it(explain):
    page = explain("20", viewport={"width": 360, "height": 740})
    sign = page.locator(".overflow:has(+ #state)")
    for method in "12345":
        page.keyboard.press(method)
        go_to(page, 10)
        expect(sign).to_be_visible()
    page.get_by_role("radio", name="min-conflicts").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("document.getElementById('state').scrollLeft > 0")
    assert step(page) == 10
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(sign).to_be_hidden()


@PAGES
def test_sideways_the_board_and_the_buttons_stay_in_view(explain, subject):
    page = explain(subject)
    for width, height in [(740, 360), (568, 320), (932, 430)]:
        page.set_viewport_size({"width": width, "height": height})
        for top in [0, 150]:
            page.evaluate("top => scrollTo(0, top)", top)
            for part in ["#board .board", ".buttons"]:
                expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_works_in_a_frame_with_no_origin(explain, queenside):
    page = explain("1")
    embed = """html => document.body.replaceChildren(Object.assign(
        document.createElement("iframe"), { sandbox: "allow-scripts", srcdoc: html, height: 700 }
    ))"""
    page.evaluate(embed, queenside("explain", "6", "--method", "forward"))
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Next solution").click()
    expect(frame.locator("#story")).to_contain_text("Solution 1 of 4")
