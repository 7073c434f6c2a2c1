"""The example notebook, in a real Jupyter kernel."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

TOUR = Path(__file__).parents[1] / "examples" / "tour.ipynb"


def test_it_is_kept_without_outputs():
    for cell in nbformat.read(TOUR, as_version=4).cells:
        assert not cell.get("outputs") and not cell.get("execution_count")


def test_it_runs_and_shows_each_thing(tmp_path):
    notebook = nbformat.read(TOUR, as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = {cell.id: cell.get("outputs", []) for cell in notebook.cells}

    def shown(cell, kind):
        return "".join(output.get("data", {}).get(kind, "") for output in outputs[cell])

    assert not [it for all in outputs.values() for it in all if it.get("name") == "stderr"]
    assert "100% done" in shown("table", "text/html")
    assert shown("growth", "image/png") and shown("heat-map", "image/png")
    for cell in ["solutions", "own-heat-map", "puzzle", "report", "new-puzzle", "hint", "position"]:
        assert shown(cell, "image/svg+xml").startswith("<svg"), cell
    assert shown("report", "text/plain").startswith("invalid")
    assert shown("own-heat-map", "text/plain").startswith("<Svg of")
    assert shown("replay", "text/html").startswith("<iframe")
    assert "'e5d6'" in shown("captures", "text/plain")
