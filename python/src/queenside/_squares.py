"""Squares, in the forms that callers hold them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from . import _native
from ._input import finite, is_integer, whole
from ._objects import Array, as_index, plain

Square: TypeAlias = tuple[int, int]
Squares: TypeAlias = Iterable[Sequence[int]] | Mapping[int, int] | Array | tuple[Array, ...]
"""(row, column) pairs, `{row: column}`, a boolean for each square, or `numpy.where` of those."""

_UNDERSTOOD = "(row, column) pairs, a {row: column} dict, or a boolean array of the board's shape"


def squares(name: str, given: Squares, height: int, width: int) -> list[Square]:
    """The argument `name` as rows and columns that Rust can take."""
    items = as_index(given) or plain(given)
    if isinstance(items, Mapping) and all(map(is_integer, items)):
        items = items.items()
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise TypeError(f"expected {name} as {_UNDERSTOOD}, not {type(given).__name__}")
    area = min(height * width, _native.MAX_PUZZLE_SIZE**2)
    rows = [_numbers(name, row) for row in finite(name, items, area)]
    if not (rows and rows[0] and all(isinstance(cell, bool) for row in rows for cell in row)):
        return [square(name, row) for row in rows]
    if len(rows) != height or any(len(row) != width for row in rows):
        shape = f"{len(rows)} x {len(rows[0])}"
        raise ValueError(f"{name} has {shape} booleans, but the board is {height} x {width}")
    return [(r, c) for r, row in enumerate(rows) for c, is_marked in enumerate(row) if is_marked]


def square(name: str, given: Iterable[int]) -> Square:
    """One square of the argument `name`."""
    pair = tuple(finite(name, given))
    if len(pair) != 2:
        raise ValueError(f"an item of {name} has {len(pair)} numbers; expected {_UNDERSTOOD}")
    return whole("a row", pair[0]), whole("a column", pair[1])


def _numbers(name: str, given: object) -> Sequence[Any]:
    row = plain(given)
    if isinstance(row, str) or not isinstance(row, Iterable):
        raise TypeError(f"expected {name} as {_UNDERSTOOD}; it holds {type(given).__name__}")
    return tuple(map(plain, finite(name, row)))


def mask(marked: Iterable[Square], height: int, width: int, base: int = 0) -> Iterator[list[bool]]:
    """The rows of a board that is true on the `marked` squares, which count from `base`."""
    rows, columns, own = range(base, base + height), range(base, base + width), {*marked}
    if outside := [
        [row, column] for row, column in own if row not in rows or column not in columns
    ]:
        shape = f"n = {height}" if height == width else f"{height} x {width}"
        raise ValueError(f"square {min(outside)} is off the board of {shape}, from {base}")
    return ([(row, column) in own for column in columns] for row in rows)


def pairs(lists: list[list[int]]) -> list[Square]:
    """The squares of the library's JSON."""
    return [(row, column) for row, column in lists]
