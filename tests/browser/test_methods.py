"""Forward checking, min-conflicts, puzzles and the search tree."""

import json

import pytest
from playwright.sync_api import expect

from reading import cells, go_to, queens, step

PUZZLE = "x....../......./......./.Q...../......./......./...x..."
REGIONS = "AAABCD/AAABCD/BBBBCD/BBECCD/FEECCD/FFEECC"


def columns(line):
    return [int(column) for column in line.split()]


@pytest.mark.parametrize("problem", [["6"], [PUZZLE], [REGIONS, "--regions"]])
def test_each_search_meets_every_solution_with_the_work_that_count_gives(
    explain, queenside, problem
):
    page = explain(*problem)
    solutions = [columns(line) for line in queenside("list", *problem).splitlines()]
    for key, method in [("1", "scan"), ("4", "forward")]:
        page.keyboard.press(key)
        met = []
        for _ in solutions:
            page.keyboard.press("n")
            met.append(queens(page))
        assert sorted(met) == solutions != []
        for part, limit in [("to-first", ["--limit", "1"]), ("to-end", [])]:
            options = ["--method", method, "--stats", "--format", "json", *limit]
            stats = json.loads(queenside("count", *problem, *options))["stats"]
            shown = page.locator(f"#{part} [data-row={method}] td").all_text_contents()
            assert [figure.replace(",", "") for figure in shown] == list(stats.values())


def test_forward_checking_strikes_squares_and_picks_the_tightest_row(explain):
    page = explain("6", "--method", "forward")
    go_to(page, 2)
    expect(page.locator("#story")).to_contain_text("row 1, column 2, and strike 7 squares")
    expect(page.locator("#overlay .attacked")).to_have_count(7)
    assert "".join(cells(page, "row 2: 2 left ◂")) == "·×·×••"
    go_to(page, 3)
    expect(page.locator("#story")).to_contain_text("than row 3, with 1")


def test_min_conflicts_ends_on_the_solution_of_its_seed(explain, queenside):
    options = ["8", "--method", "min-conflicts", "--seed", "2"]
    page = explain(*options)
    go_to(page, 9)
    expect(page.locator("#story")).to_contain_text("Pick an attacked queen")
    assert len(queens(page)) == len(cells(page, "conflicts")) == 8
    page.keyboard.press("n")
    assert queens(page) == columns(queenside("solve", *options))
    expect(page.locator("#overlay .clash")).to_have_count(0)


def test_min_conflicts_does_not_claim_that_there_is_no_solution(explain):
    page = explain("3", "--method", "min-conflicts")
    page.keyboard.press("End")
    expect(page.locator("#story")).to_contain_text("cannot tell if there is one")
    go_to(page, 3)
    assert page.locator("#overlay .clash").count() > 0


def test_each_search_keeps_its_place(explain):
    page = explain("8")
    for key, number in [("1", 30), ("4", 20), ("5", 10)]:
        page.keyboard.press(key)
        assert step(page) == 0
        go_to(page, number)
    for key, number in [("3", 30), ("5", 10), ("4", 20)]:
        page.keyboard.press(key)
        assert step(page) == number


def test_the_tree_has_a_node_for_each_board_and_follows_the_step(explain):
    page = explain("4")
    expect(page.locator("#tree g")).to_have_count(17)
    page.keyboard.press("n")
    expect(page.locator("#tree g.here")).to_have_text("2")
    assert page.locator("#tree .found").all_text_contents() == ["★", "☆"]
    page.locator("#tree g").nth(2).click()
    assert queens(page) == [0, 2]
    page.keyboard.press("4")
    expect(page.locator("#tree g").nth(1)).to_have_text("0,0")


def test_only_a_small_search_has_a_tree(explain):
    expect(explain("8").locator("#tree .found")).to_have_count(92)
    page = explain("9")
    expect(page.locator("#tree svg")).to_have_count(0)
    expect(page.locator("#no-tree")).to_be_visible()


def test_a_puzzle_closes_squares_in_every_panel(explain):
    page = explain("x.../...Q/..../....")
    expect(page.locator("#story")).to_contain_text("first open square is column 1")
    assert "".join(cells(page, "ruled out")) == "×•××"
    page.keyboard.press("2")
    assert "".join(cells(page, "safe")) == "×•××"
    page.keyboard.press("3")
    assert "".join(cells(page, "open")) == "".join(cells(page, "x")) == "0010"


def test_labels_stay_text_and_regions_offer_only_their_methods(explain):
    labels = ["</script>", "<b>", "{{board}}", "&amp;"]
    rows = [[labels[row // 2 * 2 + column // 2] for column in range(4)] for row in range(4)]
    page = explain(json.dumps({"regions": rows}))
    assert set(page.locator("#board .region-name").all_text_contents()) == set(labels)
    page.keyboard.press("2")
    expect(page.get_by_role("radio", name="sets")).to_be_disabled()
    expect(page.get_by_role("radio", name="scan")).to_be_checked()
