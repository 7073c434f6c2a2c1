"""`python -m queenside.cluster`, with outputs that are closed or full."""

import os

import pytest

import queenside

needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")


def redirected(redirections):
    return ["sh", "-c", f'exec "$@" {redirections}', "sh"]


@pytest.fixture(autouse=True, params=["", "1"], ids=["buffered", "unbuffered"])
def buffering(request, monkeypatch):
    """A write fails either at once or only when it is flushed."""
    monkeypatch.setenv("PYTHONUNBUFFERED", request.param)


@pytest.fixture(params=["8", "--help"])
def question(request, journal):
    """An argument that gets its answer with no cluster."""
    queenside.count(8, journal=journal)
    return request.param


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def complaints(driver):
    return [line for line in driver.communicate()[1].splitlines() if not line.startswith("100%")]


def test_a_closed_pipe_is_no_error(question, start_driver, closed_pipe):
    driver = start_driver(question, stdout=closed_pipe)
    assert (complaints(driver), driver.returncode) == ([], 0)


def test_a_closed_output_is_no_error(question, start_driver):
    driver = start_driver(question, through=redirected(">&-"))
    assert (complaints(driver), driver.returncode) == ([], 0)


@needs_full_device
def test_a_full_output_is_exit_code_two(question, start_driver):
    driver = start_driver(question, through=redirected(">/dev/full"))
    assert complaints(driver)[0].startswith("error: cannot write the output: No space left")
    assert driver.returncode == 2


@pytest.mark.parametrize("errors", ["2>&-", pytest.param("2>/dev/full", marks=needs_full_device)])
@pytest.mark.parametrize("size", ["33", "eight"])
def test_an_error_that_cannot_be_told_keeps_its_exit_code(size, errors, start_driver):
    driver = start_driver(size, through=redirected(errors))
    assert (driver.communicate()[0], driver.returncode) == ("", 2)


@pytest.mark.parametrize("buffering", [""], indirect=True)
@pytest.mark.parametrize("redirections", ["", "<&- 2>&-"], ids=["closed pipe", "closed"])
def test_a_count_needs_no_standard_error(redirections, start_driver, closed_pipe, journal):
    driver = start_driver(12, "--workers", 1, through=redirected(redirections), stderr=closed_pipe)
    assert (driver.communicate()[0], driver.returncode) == ("14200\n", 0)
    assert queenside.merge([journal]) == 14_200


def test_an_argument_cannot_steer_the_terminal(start_driver):
    driver = start_driver("8", "a\x1b[2J\u202e")
    messages = driver.communicate()[1]
    assert "a\ufffd[2J\ufffd" in messages and driver.returncode == 2
