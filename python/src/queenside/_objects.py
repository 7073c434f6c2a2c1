"""The objects of other packages, as plain values. Each is known by its methods alone."""

import csv
import io
import math
import operator
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from ._input import is_integer, warn

_SLICE = 1 << 16
"""So many cells of an array are converted at once. Ctrl-C is heard in between."""

_PLAIN = (str, int, float, list, tuple, Sequence, Mapping, Iterator)
_AXES = ({"row", "rows"}, {"column", "columns", "col", "cols"})
_SAME_CAPTURES = ("chess", "crazyhouse")


class Array(Protocol):
    """Such as NumPy's, or a DataFrame."""

    def __array__(self) -> object: ...


class ChessBoard(Protocol):
    """Such as python-chess's `Board`."""

    def board_fen(self) -> str: ...


def plain(value: object) -> object:
    """`value` as text, a number, a mapping or its items in order. What is none of these stays."""
    if isinstance(value, _PLAIN):
        return value
    if fen := fen_of(value):
        return fen
    if hasattr(value, "__array__"):
        return _values(value)
    return operator.index(value) if is_integer(value) else value


def fen_of(board: Any) -> str | None:
    """The FEN of a chess board, if that is what it is."""
    if not callable(getattr(board, "fen", None)):
        return board.board_fen() if callable(getattr(board, "board_fen", None)) else None
    if (variant := getattr(board, "uci_variant", "chess")) not in _SAME_CAPTURES:
        raise TypeError(f"expected a board of standard chess, not of the variant {variant}")
    # Left to itself, python-chess drops a square on which only a pinned pawn could capture.
    has_en_passant = getattr(board, "ep_square", None) is not None
    return str(board.fen(en_passant="fen") if has_en_passant else board.fen())


def is_file(value: object) -> bool:
    """Whether it is an open file. That of `tempfile` is no `io.IOBase`."""
    return hasattr(value, "read") and hasattr(value, "seekable")


def is_table(value: object) -> bool:
    """Whether it is a DataFrame."""
    return hasattr(value, "columns") and hasattr(value, "__array__")


def records(table: Any) -> Iterator[str]:
    """Each row of a DataFrame as the text of a CSV file, or as its one cell."""
    names = list(table.columns)
    for row in _rows(table):
        cells = [cell if isinstance(cell, str) else fen_of(cell) or str(cell) for cell in row]
        yield _as_csv(names, cells) if len(cells) > 1 else cells[0]


def require_order(items: object) -> None:
    """Refuses a set of columns, or of the rows of a grid."""
    if not isinstance(items, set | frozenset) or (n := len(items)) < 2:
        return
    if all(is_integer(it) or (isinstance(it, str) and len(it) == n) for it in items):
        raise TypeError("a set has no order, so its items cannot stand for rows; give a list")


def _as_csv(*rows: list[Any]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _values(given: Any) -> object:
    holder = _with_row_first(given)
    if _is_shuffled(holder):
        warn(["the Series is read in its order, not by its index; sort_index() would change that"])
    if not hasattr(holder, "shape"):
        holder = holder.__array__()
    return _as_lists(holder) if math.prod(holder.shape) <= _SLICE else _rows(holder)


def _rows(holder: Any) -> Iterator[Any]:
    step = 1 + _SLICE // max(1, math.prod(holder.shape[1:]))
    by_position = getattr(holder, "iloc", holder)
    for start in range(0, len(holder), step):
        yield from _as_lists(by_position[start : start + step])


def _as_lists(holder: Any) -> Any:
    # Iterating over a DataFrame gives its labels, and `__array__` would drop an array's mask.
    return (holder if hasattr(holder, "tolist") else holder.__array__()).tolist()


def _with_row_first(table: Any) -> Any:
    """`table` as (row, column) pairs, if its fields have those names."""
    fields = getattr(getattr(table, "dtype", None), "names", None) or ()
    names = list(table.columns if is_table(table) else fields)
    if names == ["c", "r"]:
        return table[["r", "c"]]
    found = [[name for name in names if str(name).strip().lower() in axis] for axis in _AXES]
    if not all(found):
        return table
    if len(names) > 2:
        pair = [axis[0] for axis in found]
        raise ValueError(f"the table has more than its squares; select them with table[{pair}]")
    return table[[axis[0] for axis in found]]


def _is_shuffled(series: Any) -> bool:
    """Whether it holds columns, and its index the rows in another order."""
    index = getattr(series, "index", None)
    if not (index is not None and hasattr(index, "is_unique") and series.ndim == 1):
        return False
    are_integers = series.dtype.kind in "iu" and index.dtype.kind in "iu"
    return are_integers and index.is_unique and not index.is_monotonic_increasing
