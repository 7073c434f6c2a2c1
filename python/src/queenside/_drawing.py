"""Pictures that show themselves in a notebook, and the objects that have one."""

import html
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
    """Writes a file, unless its name promises another format or a file of another kind has it."""
    file = Path(path)
    if file.suffix.lower() not in ("", *suffixes):
        raise ValueError(f"cannot write a {file.suffix} file; end the name in {suffixes[0]}")
    _native.save(file, text)


class Svg(str):
    """The text of an SVG file. A notebook shows the picture."""

    __slots__ = ()

    def save(self, path: FileName) -> None:
        """Writes the file."""
        save_as((".svg",), path, self)

    def __repr__(self) -> str:
        """Short, since a notebook that is not trusted shows it in the place of the picture."""
        title = html.unescape(self.partition("<title>")[2].partition("</title>")[0])
        subject = f' of "{title}"' if title else ""
        return f'<Svg{subject}: show it in a trusted notebook, or save("picture.svg")>'

    def _repr_svg_(self) -> str:
        return str(self)


class Drawing:
    """One board or a sheet of them, as `draw` gives it. It prints as text."""

    def __init__(self, pictures: Iterable[_native.Picture], heading: str = "") -> None:
        # One more than fits is kept, to tell that some are left out.
        self._pictures = list(islice(pictures, MOST_BOARDS + 1))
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
        heading, pictures = self._sheet()
        boards = _native.in_text(pictures, shutil.get_terminal_size().columns)
        return f"{heading}\n{boards}".strip("\n")

    def _repr_svg_(self) -> str:
        return str(self.svg)

    def _sheet(self) -> tuple[str, list[_native.Picture]]:
        cut = f"The first {MOST_BOARDS} boards, which is all that a sheet holds"
        heading = _joined([self._heading, cut if len(self._pictures) > MOST_BOARDS else ""])
        return heading, self._pictures[:MOST_BOARDS]

    def _titled(self, title: str) -> "Drawing":
        if len(self._pictures) == 1 and not self._heading:
            return Drawing([self._pictures[0].titled(title)])
        return Drawing(self._pictures, _joined([title, self._heading]))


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

    The picture is kept in a slot, so that `vars`, `asdict` and `pickle` give plain data.
    """

    __slots__ = ("_draw",)
    _draw: Callable[[], Drawing]

    def _illustrate(self, draw: Callable[[], Drawing]) -> None:
        object.__setattr__(self, "_draw", draw)

    def _drawing(self) -> Drawing:
        if not hasattr(self, "_draw"):
            raise ValueError(f"a {type(self).__name__} that is copied or pickled has no picture")
        return self._draw()

    def __getstate__(self) -> dict[str, object]:
        return vars(self)


Item = TypeVar("Item", bound=Drawable)


class Gallery(list[Item], Drawable):
    """A list that a notebook shows as a sheet of boards."""

    def _drawing(self) -> Drawing:
        return side_by_side(self)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self))


def side_by_side(things: Iterable[Drawable | Drawing]) -> Drawing:
    """The boards of all `things` on one sheet."""
    some = islice(things, MOST_BOARDS + 1)
    drawings = [thing if isinstance(thing, Drawing) else thing._drawing() for thing in some]
    headings = (f"Item {i}: {it._heading}" for i, it in enumerate(drawings) if it._heading)
    return Drawing((picture for it in drawings for picture in it._pictures), _joined(headings))


def _joined(sentences: Iterable[str]) -> str:
    return ". ".join(filter(None, sentences))
