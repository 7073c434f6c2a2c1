"""Reads what a replay page shows."""


def step(page):
    return int(page.input_value("#step"))


def queens(page):
    return page.eval_on_selector_all("#overlay use", "all => all.map(q => q.x.baseVal.value / 100)")


def cells(page, label):
    """The cells of one row of the method's state."""
    row = page.get_by_role("rowheader", name=label, exact=True).locator("xpath=../td")
    return row.all_text_contents()


def go_to(page, number):
    """Jumps to a step, and leaves the focus where it is."""
    jump = "(slider, step) => { slider.value = step; slider.dispatchEvent(new Event('input')); }"
    page.locator("#step").evaluate(jump, number)
