"""Lists of colour names, which can be nothing but regions."""

import math
import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from . import _native
from ._objects import Index, plain
from ._text import is_text

_COLOUR = re.compile(r"[^\W\d_]{3}|#[0-9a-f]{3}", re.IGNORECASE)
_NAME = re.compile(r"#[0-9a-f]+|[^\W_]+([ :_-][^\W_]+)?", re.IGNORECASE)


def with_colours_as_regions(board: object) -> object:
    """`board`, in the JSON form of a region puzzle if it has a colour for each square."""
    if is_text(board):
        return board
    items = plain(board)
    if isinstance(items, str | Mapping | Index) or not isinstance(items, Iterable):
        return items if isinstance(items, str) else board
    # One more than any puzzle has is enough to be refused.
    rows = [plain(row) for row in islice(items, _native.MAX_PUZZLE_SIZE + 1)]
    if n := _side_if_flat(rows):
        return {"regions": [rows[start : start + n] for start in range(0, n * n, n)]}
    match rows:
        case [[*cells], _, *_] if len(cells) == len(rows) and _are_colours(cells):
            return {"regions": rows}
    return rows


def _side_if_flat(items: list[Any]) -> int | None:
    """n, if these are n² names, of which many repeat."""
    count, n = len(items), math.isqrt(len(items))
    if n < 2 or n * n != count or not all(_is_colour(it) and _NAME.fullmatch(it) for it in items):
        return None
    are_rows = all(count in (len(words), len("".join(words))) for words in map(str.split, items))
    return None if are_rows or 2 * len({*items}) > count else n


def _are_colours(cells: list[object]) -> bool:
    """Some may be holes, but none is the free square of a grid of queens."""
    return any(map(_is_colour, cells)) and not any(it == "." for it in cells if isinstance(it, str))


def _is_colour(cell: object) -> bool:
    return isinstance(cell, str) and _COLOUR.search(cell) is not None
