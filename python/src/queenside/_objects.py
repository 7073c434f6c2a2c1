"""The objects of other packages, as plain values. Each is known by its methods alone."""

import math
import operator
from collections.abc import Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import Any, Protocol

from ._input import is_integer

_SLICE = 1 << 16
"""So many cells of an array are converted at once. Ctrl-C is heard in between."""

_PLAIN = (str, int, float, list, tuple, Sequence, Mapping, Iterator)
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
    if isinstance(value, set | frozenset) and _are_rows(value):
        raise TypeError("a set has no order, so its items cannot stand for rows; give a list")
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


def records(table: Any) -> Iterator[dict[str, str]] | None:
    """The rows of a DataFrame under its column names, as a CSV file has them, if it is one."""
    if not (hasattr(table, "columns") and hasattr(table, "__array__")):
        return None
    names = [str(name) for name in table.columns]
    return (dict(zip(names, map(str, row), strict=True)) for row in _rows(table.__array__()))


def _values(holder: Any) -> object:
    # Iterating over a DataFrame gives its labels, and `__array__` would drop an array's mask.
    is_array = hasattr(holder, "tolist") and hasattr(holder, "shape")
    array = holder if is_array else holder.__array__()
    return array.tolist() if math.prod(array.shape) <= _SLICE else _rows(array)


def _rows(array: Any) -> Iterator[Any]:
    step = 1 + _SLICE // max(1, math.prod(array.shape[1:]))
    for start in range(0, len(array), step):
        yield from array[start : start + step].tolist()


def _are_rows(items: AbstractSet[object]) -> bool:
    """Whether they are columns or the rows of a grid, whose order would matter."""
    n = len(items)
    return n > 1 and all(is_integer(it) or (isinstance(it, str) and len(it) == n) for it in items)
