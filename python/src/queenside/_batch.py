"""The questions about chess, for many positions."""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import IO, Any, Literal, TypeAlias, cast, overload

from . import _native
from ._chess import POSITION, Attacks, PositionFormat, attacks_on, position_text
from ._input import warn
from ._objects import Array, is_file, is_table, plain, positions_in, with_index_of_positions
from ._text import as_text, chunks

Positions: TypeAlias = str | bytes | os.PathLike[str] | Iterable[object] | Array
"""A text or a file of many positions, or an iterable with one in each item."""
Errors: TypeAlias = Literal["raise", "keep"]


@dataclass(frozen=True)
class Batch:
    """How the native module is to answer."""

    question: _native.Question
    read_as: PositionFormat | None
    keeps_errors: bool
    warn: Callable[[list[str]], None] = warn


@overload
def captures_each(
    positions: Positions,
    *,
    pseudo_legal: bool = False,
    uci: bool = False,
    read_as: PositionFormat | None = None,
    errors: Literal["raise"] = "raise",
) -> Iterator[list[str]]: ...
@overload
def captures_each(
    positions: Positions,
    *,
    pseudo_legal: bool = False,
    uci: bool = False,
    read_as: PositionFormat | None = None,
    errors: Errors,
) -> Iterator[list[str] | Exception]: ...
def captures_each(
    positions: Positions,
    *,
    pseudo_legal: bool = False,
    uci: bool = False,
    read_as: PositionFormat | None = None,
    errors: Errors = "raise",
) -> Iterator[Any]:
    """`captures` for each position, in order, lazily and in constant memory.

    `positions` is a text, a path or an open file, in any format for many positions. Any other
    iterable has one position in each item, and a DataFrame one in each row. A position that cannot
    be read raises its error, and the iterator can go on. With `errors="keep"`, the error is given
    in the place of the answer.

    >>> list(captures_each(["4k3/8/8/3pP3/8/8/8/4K3 w - d6", "startpos"]))
    [['e5d6'], []]
    """
    return _answers(positions, _native.Question.captures(pseudo_legal, uci), read_as, errors)


@overload
def attacks_each(
    positions: Positions,
    square: str,
    *,
    read_as: PositionFormat | None = None,
    errors: Literal["raise"] = "raise",
) -> Iterator[Attacks]: ...
@overload
def attacks_each(
    positions: Positions,
    square: None = None,
    *,
    read_as: PositionFormat | None = None,
    errors: Literal["raise"] = "raise",
) -> Iterator[dict[str, Attacks]]: ...
@overload
def attacks_each(
    positions: Positions,
    square: str | None = None,
    *,
    read_as: PositionFormat | None = None,
    errors: Errors,
) -> Iterator[Attacks | dict[str, Attacks] | Exception]: ...
def attacks_each(
    positions: Positions,
    square: str | None = None,
    *,
    read_as: PositionFormat | None = None,
    errors: Errors = "raise",
) -> Iterator[Any]:
    """`attacks` for each position. The rest is as for `captures_each`.

    >>> [it.white for it in attacks_each("startpos\\n4k3/8/8/8/8/8/8/4K3 w", "e2")]
    [['d1', 'e1', 'f1', 'g1'], ['e1']]
    """
    return _answers(positions, attacks_on(square), read_as, errors)


def _answers(
    positions: Positions, question: _native.Question, read_as: PositionFormat | None, errors: Errors
) -> Iterator[Any]:
    if errors not in ("raise", "keep"):
        raise ValueError(f"errors is {errors!r}; expected one of raise, keep")
    positions = with_index_of_positions(positions)
    if is_table(positions) and len(cast(Any, positions).columns) > 1:
        read_as = read_as or "csv"
    batch = Batch(question, read_as, errors == "keep")
    if isinstance(positions, os.PathLike):
        parts = _chunks_of(positions)
        # A file that cannot be opened fails here, and not at the first answer.
        next(parts)
        return _native.Answers.in_text(parts, not os.path.isfile(positions), batch)
    if isinstance(positions, str | bytes | bytearray):
        positions = io.BytesIO(as_text(positions, POSITION))
    if is_file(positions):
        file = cast(IO[Any], positions)
        return _native.Answers.in_text(chunks(file), not file.seekable(), batch)
    items = positions_in(positions) if is_table(positions) else plain(positions)
    if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
        understood = "text, a path, an open file, a DataFrame, or an iterable of positions"
        raise TypeError(f"expected {understood}, not {type(positions).__name__}")
    return _native.Answers.in_items(iter(items), position_text, batch)


def _chunks_of(path: os.PathLike[str]) -> Iterator[bytes]:
    """Nothing once the file is open, and then its parts. It is closed with the iterator."""
    with open(path, "rb") as file:
        yield b""
        yield from chunks(file)
