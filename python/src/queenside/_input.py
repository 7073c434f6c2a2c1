"""Turns whatever a caller has into text, so that the library's readers judge all of it."""

import json
import operator
import os
import sys
import warnings
from collections.abc import Iterable
from types import FrameType
from typing import SupportsIndex, TypeAlias

from . import _native

FileName: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = str | bytes | os.PathLike[str] | Iterable[object]
"""The text itself, a file that holds it, or its rows."""


_NOT_THE_CALLER = {"queenside", "contextlib"}


class InputWarning(UserWarning):
    """A reader mended something or passed over it: a short empty row, a damaged record."""


def as_text(source: Source, limit: int | None = None) -> bytes:
    """The text that `source` is, holds or spells. A file is read to just past `limit` bytes."""
    if isinstance(source, str):
        return source.encode()
    if isinstance(source, bytes | bytearray):
        return bytes(source)
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            # A binary file may be endless, so it is refused by its first bytes.
            head = file.read(_native.HEAD_BYTES)
            _native.require_text(head)
            return head + file.read(-1 if limit is None else max(0, limit + 1 - len(head)))
    if not isinstance(source, Iterable):
        raise TypeError(f"expected text, a path or a list, not {type(source).__name__}")
    return json.dumps(source, ensure_ascii=False, default=_plain).encode()


def _plain(value: object) -> object:
    """A generator, an array or one of NumPy's integers, as something that JSON has."""
    if isinstance(value, Iterable):
        return list(value)
    if isinstance(value, SupportsIndex):
        return operator.index(value)
    raise TypeError(f"expected a string or an integer, not {type(value).__name__}")


def whole(name: str, value: SupportsIndex, least: int = 0, bits: int = 32) -> int:
    """`value` as an integer that Rust can take."""
    number = operator.index(value)
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} is {number}; expected a number from {least} to 2**{bits} - 1")
    return number


def warn(messages: Iterable[str]) -> None:
    """Raises an `InputWarning` for each message, at the line that called this package."""
    for message in messages:
        frame: FrameType | None = sys._getframe()
        level = 1
        while frame and frame.f_globals.get("__name__", "").split(".")[0] in _NOT_THE_CALLER:
            frame, level = frame.f_back, level + 1
        warnings.warn(message, InputWarning, stacklevel=level)
