"""The objects of other packages, as plain values. Each is known by its methods alone."""

import csv
import io
import math
import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, Protocol

from ._input import is_integer, warn

_SLICE = 1 << 16
"""So many cells of an array are converted at once. Ctrl-C is heard in between."""

_PLAIN = (str, int, float, list, tuple, Sequence, Mapping, Iterator)
_AXES = {"row": 0, "rows": 0, "column": 1, "columns": 1, "col": 1, "cols": 1}
_FEN = re.compile(r"\s*(\S{1,16}/){7}")
_MISSING = ("NAType", "NaTType")
"""The types of `pandas.NA` and `pandas.NaT`."""
_SAME_CAPTURES = ("chess", "crazyhouse")


class Array(Protocol):
    """Such as NumPy's, or a DataFrame."""

    def __array__(self) -> object: ...


class ChessBoard(Protocol):
    """Such as python-chess's `Board`."""

    def board_fen(self) -> str: ...


class Index(list[tuple[int, int]]):
    """The squares of what `numpy.where` gives: a tuple of their rows and their columns, from 0."""


def plain(value: object) -> object:
    """`value` as text, a number, a mapping or its items in order. What is none of these stays."""
    # A mask gives its squares in order, which two solutions in a tuple never are.
    if (index := as_index(value)) is not None and all(a < b for a, b in pairwise(index)):
        return index
    if isinstance(value, _PLAIN):
        return value
    if type(value).__name__ in _MISSING:
        return None
    if fen := fen_of(value):
        return fen
    if hasattr(value, "__array__"):
        return _values(value)
    return operator.index(value) if is_integer(value) else value


def as_index(pair: Any) -> Index | None:
    """The squares of `pair`, if it is a tuple of an array of rows and one of columns."""
    if type(pair) is not tuple or len(pair) != 2:
        return None
    are_flat = (hasattr(it, "__array__") and len(getattr(it, "shape", [0])) == 1 for it in pair)
    if not all(are_flat) or len(pair[0]) != len(pair[1]):
        return None
    rows, columns = map(_as_lists, pair)
    return Index(zip(rows, columns, strict=True)) if {*map(type, rows + columns)} <= {int} else None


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


def with_index(table: Any) -> Any:
    """A DataFrame or a Series with its named index as columns. Any other object stays."""
    if not (hasattr(table, "reset_index") and (levels := _index_names(table))):
        return table
    table = table.to_frame() if _is_series(table) else table
    return table.reset_index([level for level in levels if level not in table.columns])


def records(table: Any) -> Iterator[dict[Any, Any]]:
    """Each row of a DataFrame, by the names of its columns. A missing value is `None`."""
    names = _names(table)
    return (dict(zip(names, map(_present, row), strict=True)) for row in _rows(table))


def with_index_of_positions(given: Any) -> Any:
    """As `with_index`, but diagrams and games stay alone, since CSV holds only FEN."""
    if (table := with_index(given)) is given or "turn" in table.columns:
        return table
    return table if any(map(_has_fen, _rows(table))) else given


def positions_in(table: Any) -> Iterator[str]:
    """Each row of a DataFrame as the text of a CSV file, or as its one cell."""
    return map(partial(_position, _names(table)), _rows(table))


def labelled(row: Any) -> object:
    """One row of a table as text, so that what stands beside its FEN keeps its name."""
    if isinstance(row, tuple) and hasattr(row, "_fields"):
        names, cells = list(row._fields), list(row)
    elif is_table(table := with_index(row)) and len(table) == 1:
        names, cells = _names(table), next(_rows(table))
    elif _is_series(row) and all(isinstance(name, str) for name in row.index):
        names, cells = list(row.index), row.tolist()
    else:
        return row
    return _position(names, cells) if _has_fen(cells) else row


def field(name: object, value: object) -> object:
    """The value under a name, in the terms of the readers."""
    # python-chess has `True` for White.
    if str(name).strip().lower() == "turn" and isinstance(is_white := plain(value), bool):
        return "w" if is_white else "b"
    return _present(value)


def require_order(items: object) -> None:
    """Refuses a set of columns, or of the rows of a grid."""
    if not isinstance(items, set | frozenset) or (n := len(items)) < 2:
        return
    if all(is_integer(it) or (isinstance(it, str) and len(it) == n) for it in items):
        raise TypeError("a set has no order, so its items cannot stand for rows; give a list")


def _present(value: object) -> object:
    is_nan = isinstance(value, float) and math.isnan(value)
    return None if is_nan or type(value).__name__ in _MISSING else value


def _has_fen(cells: list[Any]) -> bool:
    return any(fen_of(cell) or _FEN.match(str(cell)) for cell in cells)


def _position(names: list[Any], row: list[Any]) -> str:
    values = map(field, names, row)
    cells = ["" if it is None else fen_of(it) or str(it) for it in values]
    if len(cells) == 1:
        return cells[0]
    text = io.StringIO()
    csv.writer(text).writerows([names, cells])
    return text.getvalue()


def _values(holder: Any) -> object:
    if (squares := _squares_by_name(holder)) is not None:
        return squares
    if _is_shuffled(holder):
        warn(["the Series is read in its order, not by its index; sort_index() would change that"])
    return _cells(holder)


def _cells(holder: Any) -> Any:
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


def _names(table: Any) -> list[Any]:
    # The `columns` of pyarrow are the data.
    return list(table.column_names if hasattr(table, "column_names") else table.columns)


def _index_names(table: Any) -> list[Any]:
    return [it for it in getattr(getattr(table, "index", None), "names", ()) if it is not None]


def _is_series(value: object) -> bool:
    return hasattr(value, "iloc") and hasattr(value, "to_frame")


def _axis(name: object) -> int | None:
    return _AXES.get(str(name).strip().lower())


def _squares_by_name(table: Any) -> Iterator[tuple[Any, Any]] | None:
    """The (row, column) pairs of `table`, if its fields have those names."""
    if _is_series(table) and _axis(table.name) is not None:
        table = table.to_frame()
    if is_table(table):
        names = _names(table)
        levels = [it for it in _index_names(table) if _axis(it) is not None and it not in names]
    else:
        names, levels = list(getattr(getattr(table, "dtype", None), "names", None) or ()), []
    if names == ["c", "r"]:
        return zip(_cells(table["r"]), _cells(table["c"]), strict=True)
    found = [[name for name in names + levels if _axis(name) == axis] for axis in (0, 1)]
    if not all(found):
        return None
    row, column = pair = [axis[0] for axis in found]
    is_in_index = not {*pair} <= {*names}
    if len(names) + is_in_index * len(levels) > 2:
        selected = f"table{'.reset_index()' * is_in_index}[{pair}]"
        raise ValueError(f"the table has more than its squares; select them with {selected}")
    table = table.reset_index(levels) if is_in_index else table
    return zip(_cells(table[row]), _cells(table[column]), strict=True)


def _is_shuffled(series: Any) -> bool:
    """Whether it holds columns, and its index the rows in another order."""
    index = getattr(series, "index", None)
    if not (index is not None and hasattr(index, "is_unique") and series.ndim == 1):
        return False
    are_integers = series.dtype.kind in "iu" and index.dtype.kind in "iu"
    return are_integers and index.is_unique and not index.is_monotonic_increasing
