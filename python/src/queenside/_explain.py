"""The page that replays a search, or the rook's walk."""

import html
from dataclasses import dataclass, replace
from typing import SupportsIndex

from . import _native
from ._drawing import save_as
from ._input import FileName, is_integer, warn, whole
from ._puzzle import PROBLEM, Puzzle, Reading, as_native, read_problem
from ._settings import Method, Settings
from ._text import Source, as_text

_SUBJECT = replace(PROBLEM, name="a replay's board", most_bytes=_native.MAX_POSITION_BYTES)


@dataclass(frozen=True, repr=False)
class Replay:
    """A web page that works offline. A notebook shows it in a frame."""

    html: str
    height: int
    """That of the frame, in pixels."""

    def save(self, path: FileName) -> None:
        """Writes the page, for a browser to open."""
        save_as((".html", ".htm"), path, self.html)

    def __repr__(self) -> str:
        return '<Replay: show it in a trusted notebook, or save("replay.html") and open that>'

    def _repr_html_(self) -> str:
        # The frame keeps the page's styles and keys apart from the notebook's.
        style = f"width: 100%; height: {self.height}px; border: 0; resize: vertical"
        # A notebook that is not trusted removes the frame, and so uncovers the paragraph.
        return (
            f'<iframe class="queenside" title="Replay" sandbox="allow-scripts" style="{style}" '
            f'srcdoc="{html.escape(self.html)}"></iframe><p>{html.escape(repr(self))}</p>'
            "<style>iframe.queenside + p { display: none; }</style>"
        )


def explain(
    subject: SupportsIndex | Source | Puzzle,
    *,
    method: Method | None = None,
    seed: int | None = None,
    height: int = 760,
) -> Replay:
    """A page that replays the search for a board size or a puzzle, or the walk on a rook board.

    It opens on the textbook `method`, and the reader can switch. `seed` is for the choices of
    `"min-conflicts"`. `height` is that of the frame in a notebook.

    >>> explain(6, method="bitmask").html.startswith("<!doctype html>")
    True
    """
    pixels = whole("height", height, least=1)
    read = (
        as_native(subject) if isinstance(subject, Puzzle) or is_integer(subject) else _read(subject)
    )
    if isinstance(read, _native.Problem):
        return Replay(read.replay_page(Settings(method=method or "scan", seed=seed)), pixels)
    if method is not None or seed is not None:
        raise ValueError("method and seed are for queens; a rook board has one walk")
    warn(read.warnings())
    return Replay(read.walk_page(), pixels)


def _read(source: object) -> _native.Position | _native.Problem:
    """A position with one white rook is a rook board. No puzzle has a rook."""
    text = as_text(source, _SUBJECT)
    if _native.is_image(text):
        return read_problem(text, Reading())
    try:
        position = _native.Position(text, None)
        position.rook_captures("walk")
    except ValueError as as_rook:
        try:
            return read_problem(text, Reading())
        except ValueError as as_puzzle:
            raise ValueError(
                "this is neither a puzzle nor a rook board\n"
                f"  as a puzzle: {as_puzzle}\n  as a rook board: {as_rook}"
            ) from None
    return position
