"""Lists of colour names, which can be nothing but regions."""

import math
import re
from collections.abc import Iterable, Mapping
from itertools import islice

from . import _native
from ._objects import plain
from ._text import is_text

_COLOUR = re.compile(r"[^\W\d_]{3}|#[0-9a-f]{3}", re.IGNORECASE)


def with_colours_as_regions(board: object) -> object:
    """`board`, in the JSON form of a region puzzle if it has a colour for each square."""
    if is_text(board):
        return board
    items = plain(board)
    if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
        return items if isinstance(items, str) else board
    # One more than any puzzle has is enough to be refused.
    rows = [plain(row) for row in islice(items, _native.MAX_PUZZLE_SIZE + 1)]
    if n := _side_if_flat(rows):
        return {"regions": [rows[start : start + n] for start in range(0, n * n, n)]}
    match rows:
        case [[*cells], _, *_] if len(cells) == len(rows) and any(map(_is_colour, cells)):
            return {"regions": rows}
    return rows


def _side_if_flat(items: list[object]) -> int | None:
    """n, if these are n² names of n colours. A row of a grid would be longer."""
    n = math.isqrt(len(items))
    are_names = all(_is_colour(it) and len(str(it)) < len(items) for it in items)
    return n if n > 1 and n * n == len(items) and are_names and len({*items}) == n else None


def _is_colour(cell: object) -> bool:
    return isinstance(cell, str) and _COLOUR.search(cell) is not None
