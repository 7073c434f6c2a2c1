"""What the installed package says about itself."""

from importlib.metadata import distribution
from pathlib import Path

import pytest

PYTHON = Path(__file__).parent.parent


def test_its_description_is_the_readme_for_python():
    readme = (PYTHON / "README.md").read_text(encoding="utf-8")
    assert distribution("queenside").metadata["Description"].strip() == readme.strip()


@pytest.mark.parametrize("name", ["LICENSE-APACHE", "LICENSE-MIT"])
def test_it_carries_the_licences_of_the_project(name):
    assert not (PYTHON / f"{name}.txt").is_symlink()
    carried = distribution("queenside").read_text(f"licenses/{name}.txt")
    assert carried == (PYTHON.parent / name).read_text(encoding="utf-8")
