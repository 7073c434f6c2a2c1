"""Opens the pages that `queenside explain` writes in headless Chromium.

`.ci/browser` runs these tests. Chromium is found on PATH, or in the variable CHROMIUM.
"""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import sync_playwright

NO_BACKGROUND_NETWORKING = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_program(variable, *names):
    chosen = os.environ.get(variable)
    for name in [chosen] if chosen else names:
        if path := shutil.which(name):
            return path
    pytest.exit(f"cannot find {chosen or names[0]}: set {variable} to its path", returncode=1)


@pytest.fixture(scope="session")
def queenside():
    """Runs the program and returns what it printed."""
    program = find_program("QUEENSIDE_BIN", "queenside")
    return lambda *arguments: subprocess.check_output([program, *arguments], text=True)


@pytest.fixture(scope="session")
def browser():
    chromium = find_program("CHROMIUM", "chromium", "chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=NO_BACKGROUND_NETWORKING
        )
        yield browser
        browser.close()


@pytest.fixture
def explain(queenside, browser, tmp_path):
    """Writes a page and opens it offline. Any console error or request fails the test."""
    complaints = []
    contexts = []

    def open_page(*arguments, **settings):
        file = tmp_path / f"{len(contexts)}.html"
        queenside("explain", *arguments, "--output", file)
        contexts.append(browser.new_context(offline=True, **settings))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("request", lambda sent: sent.url == file.as_uri() or complaints.append(sent.url))
        page.goto(file.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []
