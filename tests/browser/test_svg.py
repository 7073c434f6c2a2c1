"""The SVG files, as a browser reads and measures them."""

import re

import pytest

POSITION = "r3k3/3n4/8/1B2q3/8/5N2/4R3/4K3"


@pytest.mark.parametrize(
    "arguments",
    [
        ["rook", "8/8/3p4/pp1R4/8/3B4/3p4/8"],
        ["captures", POSITION],
        ["attacks", POSITION, "--square", "e5,d7,a1"],
        ["solve", "100"],
        ["solve", "--regions", "AABB/AABB/CCDD/CCDD"],
        ["list", "1"],
        ["list", "9"],
        ["check", "1 3 0 2\n2 0 3 1", "--all"],
    ],
    ids=lambda arguments: " ".join(arguments[:2]),
)
def test_is_well_formed_and_stays_on_its_paper(queenside, browser, tmp_path, arguments):
    file = tmp_path / "picture.svg"
    file.write_text(queenside(*arguments, "--format", "svg"), encoding="utf-8")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        assert page.locator("parsererror").count() == 0
        paper, drawing = (page.locator(name).bounding_box() for name in [".paper", ".words"])
    for start, length in [("x", "width"), ("y", "height")]:
        assert paper[start] < drawing[start]
        assert drawing[start] + drawing[length] < paper[start] + paper[length]


def test_inline_it_styles_itself_and_nothing_else(queenside, browser):
    picture = queenside("captures", POSITION, "--format", "svg")
    classes = " ".join(set(re.findall(r"\.([a-z][a-z-]*)", picture.split("</style>")[0])))
    other = f'<svg><path id="other" class="{classes}" fill="#fff" d="M0 0h9v9z"/></svg>'
    with browser.new_context(offline=True) as context:
        page = context.new_page()

        def style(selector):
            return page.locator(selector).first.evaluate(
                "it => { const all = getComputedStyle(it); return [all.fill, all.stroke]; }"
            )

        page.set_content(other)
        alone = style("#other")
        page.set_content(picture + other)
        assert "white" in classes and style("#other") == alone
        assert style("use.black") == ["rgb(31, 37, 48)"] * 2
