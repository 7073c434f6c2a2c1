"""Turns whatever a caller has into text, so that the library's readers judge all of it."""

import io
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sized
from dataclasses import dataclass
from itertools import chain, islice
from operator import index
from typing import IO, Any, TypeAlias, cast

from . import _native
from ._input import is_integer
from ._objects import Array, ChessBoard, Index, field, is_file, plain, require_order
from ._squares import mask

Source: TypeAlias = str | bytes | os.PathLike[str] | Iterable[object] | Array | ChessBoard
"""The text itself, a file that holds it, its rows, or a chess board."""

_CHUNK_BYTES = 1 << 16
_HEAD_BYTES = 4096
"""So much of a file tells whether it is text."""
_BATCH = 1 << 14
"""So many items are spelt at once. Ctrl-C is heard in between."""
_MOST_AT_ONCE = 1 << 20
"""The cells or the letters that those may have in all."""
_MOST_DEPTH = 32
_FEWEST_PAIRS = 3
"""The reader takes no shorter dictionary for a placement."""

_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


@dataclass(frozen=True, kw_only=True)
class Subject:
    """What a text is to be read as."""

    name: str
    understood: str
    """The objects that may stand for one, for the error about any other."""
    most_bytes: int = 2_000_000_000
    most_items: int
    booleans: tuple[str, str] | None = ('"."', '"Q"')
    """The JSON for a cell that is false or true, if those mean anything."""
    takes_images: bool = False
    takes_maps: bool = False
    """Whether `{row: column}` is one, and so the squares from `numpy.where`."""
    sides: tuple[int, int] | None = None
    """The height and the width of the board that it is for, if that is known."""
    needs_sides: bool = False
    """Whether its squares alone do not tell the board."""


def is_text(source: object) -> bool:
    """Whether `source` is text or a file, and not a collection of items."""
    return isinstance(source, str | bytes | bytearray | os.PathLike) or is_file(source)


def as_text(source: object, subject: Subject) -> bytes:
    """The text that `source` is, holds or spells."""
    if isinstance(source, str):
        return source.encode()
    if isinstance(source, bytes | bytearray):
        return bytes(source)
    text = _Text(subject)
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            text.copy(file)
    elif is_file(source):
        text.copy(cast(IO[Any], source))
    elif isinstance(value := plain(source), str):
        return value.encode()
    elif isinstance(value, Iterable):
        text.spell(value)
    else:
        raise text.not_understood(source, 0)
    return text.getvalue()


def chunks(file: IO[Any]) -> Iterator[bytes]:
    """The rest of an open file. It waits for no more than is there."""
    if isinstance(file, io.TextIOBase):
        read = file.read if file.seekable() else file.readline
    else:
        read = getattr(file, "read1", file.read)
    while chunk := read(_CHUNK_BYTES):
        yield chunk.encode() if isinstance(chunk, str) else chunk


class _Text(io.BytesIO):
    """A text that is refused as soon as it passes a limit, since its source may be endless."""

    def __init__(self, subject: Subject) -> None:
        super().__init__()
        self._subject = subject
        self._most_bytes = subject.most_bytes

    def copy(self, file: IO[Any]) -> None:
        for chunk in chunks(file):
            if self.tell() == 0 and self._subject.takes_images and _native.is_image(chunk):
                self._most_bytes = _native.MAX_IMAGE_BYTES
            elif self.tell() == 0 and len(chunk) >= _HEAD_BYTES:
                _native.require_text(chunk[:_HEAD_BYTES])
            self._add(chunk)

    def spell(self, given: object, depth: int = 0, is_field: bool = False) -> None:
        """Adds `given` as JSON. A field of a record, such as `white_to_move`, stays as it is."""
        if depth > _MOST_DEPTH:
            raise ValueError(f"the lists are nested over {_MOST_DEPTH} deep, which is the limit")
        value = plain(given)
        # As columns, they would hold a 0 or a 1.
        if isinstance(value, bytes) and value.isascii() and value.decode().isprintable():
            value = value.decode()
        if isinstance(value, bool) and not is_field:
            if self._subject.booleans is None:
                raise self.not_understood(value, depth)
            self._add(self._subject.booleans[value].encode())
        elif value is None or isinstance(value, str | int | float):
            self._add(_json(value).encode())
        elif isinstance(value, Mapping) and not is_field and is_map(value):
            self._spell_map(value, depth)
        elif isinstance(value, Mapping):
            self._spell_record(value, depth)
        elif isinstance(value, Index) and not is_field:
            self._spell_index(value, depth)
        elif isinstance(value, Iterable):
            if not is_field:
                require_order(value)
            self._spell_items(value, depth, is_field)
        else:
            raise self.not_understood(given, depth)

    def not_understood(self, value: object, depth: int) -> TypeError:
        name, understood, kind = self._subject.name, self._subject.understood, type(value).__name__
        found = f"a collection that holds {kind}" if depth else kind
        return TypeError(f"expected {name}, not {found}. It may be {understood}")

    def _spell_items(self, items: Iterable[object], depth: int, is_field: bool) -> None:
        count, known = 0, len(items) if isinstance(items, Sized) else 0
        self._add(b"[")
        for batch in _batches(items):
            comma, count = b", " if count else b"", count + len(batch)
            if max(count, known) > (most := self._subject.most_items) and not is_field:
                raise ValueError(
                    f"a list has over {most:,} items, the limit for {self._subject.name}"
                )
            if spelt := self._at_once(batch, is_field):
                self._add(comma + spelt.encode())
                continue
            for item in batch:
                self._add(comma)
                self.spell(item, depth + 1, is_field)
                comma = b", "
        self._add(b"]")

    def _at_once(self, items: list[Any], is_field: bool) -> str | None:
        """The JSON of `items`, if they are so simple that one call spells them all."""
        kinds, booleans = {*map(type, items)}, self._subject.booleans
        if kinds == {bool} and booleans and not is_field:
            return ", ".join([booleans[item] for item in items])
        # The items may be solutions, or boards as lists of rows.
        cells = items
        for _ in range(2):
            if kinds <= {list, tuple} and sum(map(len, cells)) <= _MOST_AT_ONCE:
                cells = [*chain.from_iterable(cells)]
                kinds = {*map(type, cells)}
        is_short_text = kinds == {str} and sum(map(len, cells)) <= _MOST_AT_ONCE
        return _json(items)[1:-1] if is_short_text or kinds <= {int, float} else None

    def _spell_map(self, columns: Mapping[Any, Any], depth: int) -> None:
        if not self._subject.takes_maps:
            raise self.not_understood(columns, depth)
        if len(columns) < _FEWEST_PAIRS:
            self.spell(_listed(columns), depth)
            return
        pairs = (f'"{index(row)}": {_integer(column)}' for row, column in columns.items())
        before = "{"
        while batch := ", ".join(islice(pairs, _BATCH)):
            self._add((before + batch).encode())
            before = ", "
        self._add(b"}")

    def _spell_index(self, squares: Index, depth: int) -> None:
        """Adds the mask. From pairs, the reader would guess the base and the board."""
        if not self._subject.takes_maps:
            raise self.not_understood((), depth)
        if self._subject.needs_sides and self._subject.sides is None:
            raise ValueError("squares do not tell the size of their board; add problem=")
        n = max(len(squares), 1 + max(chain.from_iterable(squares), default=-1))
        height, width = self._subject.sides or (n, n)
        is_small = max(height, width) <= _native.MAX_PUZZLE_SIZE
        self.spell(mask(squares, height, width) if is_small else list(squares), depth)

    def _spell_record(self, record: Mapping[Any, Any], depth: int) -> None:
        self._add(b"{")
        for place, (given, value) in enumerate(record.items()):
            key = plain(given)
            if not (key is None or isinstance(key, str | int | float)):
                raise self.not_understood(given, depth + 1)
            self._add(b", " if place else b"")
            self.spell(key if isinstance(key, str) else _json(key))
            self._add(b": ")
            self.spell(field(key, value), depth + 1, is_field=True)
        self._add(b"}")

    def _add(self, part: bytes) -> None:
        self.write(part)
        if self.tell() > (most := self._most_bytes):
            name = self._subject.name
            raise ValueError(f"the input is over {most // 10**6:,} MB, the limit for {name}")


def is_map(mapping: Mapping[Any, Any]) -> bool:
    """Whether it is `{row: column}`, and no record."""
    return bool(mapping) and all(
        is_integer(row) and not isinstance(column, Iterable) for row, column in mapping.items()
    )


def _integer(column: Any) -> int:
    is_whole_float = isinstance(column, float) and column.is_integer()
    if not (is_whole_float or is_integer(column)):
        raise TypeError(f"expected an integer as a column of {{row: column}}, not {column!r}")
    return int(column)


def _listed(columns: Mapping[int, int]) -> list[int]:
    rows = sorted(columns)
    if rows not in ([0], [1], [0, 1], [1, 2]) or not {*columns.values()} <= {*rows}:
        raise ValueError(
            f"{columns} leaves rows empty; for given queens, use Puzzle(n, queens=...)"
        )
    return [_integer(columns[row]) for row in rows]


def _batches(items: Iterable[object]) -> Iterator[list[object]]:
    if isinstance(items, list | tuple):
        yield from (list(items[start : start + _BATCH]) for start in range(0, len(items), _BATCH))
        return
    batch = []
    for item in items:
        batch.append(item)
        # Only numbers can wait. A generator may give the same list again, changed.
        if type(item) is not int or len(batch) == _BATCH:
            yield batch
            batch = []
    if batch:
        yield batch
