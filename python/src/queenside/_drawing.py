"""Pictures that show themselves in a notebook, and the objects that have one."""

import shutil
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TypeVar

from . import _native
from ._input import FileName

MOST_BOARDS = _native.MAX_SHEET_BOARDS


def save_as(suffixes: tuple[str, ...], path: FileName, text: str) -> None:
    """Writes a file, unless its name promises another format."""
    file = Path(path)
    if file.suffix.lower() not in ("", *suffixes):
        raise ValueError(f"cannot write a {file.suffix} file; end the name in {suffixes[0]}")
    file.write_bytes(text.encode())


class Svg(str):
    """The text of an SVG file. A notebook shows the picture."""

    __slots__ = ()

    def save(self, path: FileName) -> None:
        """Writes the file."""
        save_as((".svg",), path, self)

    def _repr_svg_(self) -> str:
        return str(self)


class Drawing:
    """One board or a sheet of them, as `draw` gives it. It prints as text."""

    def __init__(self, pictures: Iterable[_native.Picture], heading: str = "") -> None:
        # One more than fits is kept, to tell that some are left out.
        self._pictures: list[_native.Picture] | None = list(islice(pictures, MOST_BOARDS + 1))
        self._heading = heading

    @cached_property
    def svg(self) -> Svg:
        """The text of an SVG file."""
        heading, pictures = self._sheet()
        is_alone = len(pictures) == 1 and not heading
        return Svg(pictures[0].svg() if is_alone else _native.sheet(heading, pictures))

    def save(self, path: FileName) -> None:
        """Writes an SVG file."""
        self.svg.save(path)

    def __repr__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str:
        return str(self.svg)

    def __getstate__(self) -> dict[str, object]:
        return {"svg": self.svg, "_text": self._text, "_pictures": None}

    @cached_property
    def _text(self) -> str:
        heading, pictures = self._sheet()
        boards = _native.in_text(pictures, shutil.get_terminal_size().columns)
        return f"{heading}\n{boards}".strip("\n")

    def _sheet(self) -> tuple[str, list[_native.Picture]]:
        pictures = self._boards()
        cut = f"The first {MOST_BOARDS} boards, which is all that a sheet holds"
        parts = [self._heading, cut if len(pictures) > MOST_BOARDS else ""]
        return ". ".join(filter(None, parts)), pictures[:MOST_BOARDS]

    def _boards(self) -> list[_native.Picture]:
        if self._pictures is None:
            raise ValueError("what has been pickled or copied can be drawn only alone, as it was")
        return self._pictures

    def _titled(self, title: str) -> "Drawing":
        pictures = self._boards()
        return (
            Drawing([pictures[0].titled(title)]) if len(pictures) == 1 else Drawing(pictures, title)
        )


class Drawable:
    """What draws itself in a notebook, and is its `str` where no picture can be shown."""

    __slots__ = ()

    def _drawing(self) -> Drawing:
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        try:
            return self._drawing()._repr_svg_()
        except ValueError:
            return None

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/plain": str(self)}

    def _in_text(self) -> str:
        try:
            return str(self._drawing())
        except ValueError:
            return repr(self)


class Illustrated(Drawable):
    """The base of a frozen dataclass whose picture shows more than its fields tell.

    The picture is kept in a slot, so that `vars` and `asdict` give plain data.
    """

    __slots__ = ("_draw",)
    _draw: Callable[[], Drawing]

    def _illustrate(self, draw: Callable[[], Drawing]) -> None:
        object.__setattr__(self, "_draw", draw)

    def _drawing(self) -> Drawing:
        if not hasattr(self, "_draw"):
            raise ValueError(f"this {type(self).__name__} has no picture")
        return self._draw()

    def __getstate__(self) -> dict[str, object]:
        try:
            return {**vars(self), "_drawing": self._drawing()}
        except ValueError:
            return vars(self)

    def __setstate__(self, state: dict[str, object]) -> None:
        fields = dict(state)
        if isinstance(drawing := fields.pop("_drawing", None), Drawing):
            self._illustrate(lambda: drawing)
        vars(self).update(fields)


Item = TypeVar("Item", bound=Drawable)


class Gallery(list[Item], Drawable):
    """A list that a notebook shows as a sheet of boards."""

    def _drawing(self) -> Drawing:
        return side_by_side(self)


def side_by_side(things: Iterable[Drawable | Drawing]) -> Drawing:
    """The boards of all `things` on one sheet."""
    drawings = (thing if isinstance(thing, Drawing) else thing._drawing() for thing in things)
    return Drawing(picture for drawing in drawings for picture in drawing._boards())
