"""Checks the simple arguments, and warns of what a reader mended."""

import operator
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Sized
from types import FrameType
from typing import SupportsIndex, TypeAlias, TypeGuard, TypeVar

FileName: TypeAlias = str | os.PathLike[str]
Item = TypeVar("Item")

_NOT_THE_CALLER = {"queenside", "contextlib"}
_MOST_ITEMS = 1_000_000


class InputWarning(UserWarning):
    """A reader mended something or passed over it: a short empty row, a damaged record."""


def is_integer(value: object) -> TypeGuard[SupportsIndex]:
    """Whether `value` is one integer. NumPy's arrays of any shape claim to be."""
    if isinstance(value, int):
        return True
    if getattr(value, "shape", None) == ():
        return getattr(getattr(value, "dtype", None), "kind", None) in ("i", "u")
    return isinstance(value, SupportsIndex) and not isinstance(value, Iterable)


def whole(name: str, value: SupportsIndex, least: int = 0, bits: int = 32) -> int:
    """`value` as an integer that Rust can take."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"expected an integer as {name}, not {type(value).__name__}") from None
    if not least <= number < 1 << bits:
        raise ValueError(f"{name} is {number}; expected a number from {least} to 2**{bits} - 1")
    return number


def finite(name: str, items: Iterable[Item], needed: int = 0) -> Iterator[Item]:
    """`items`, unless they seem endless: a million more than could be `needed`."""
    most = len(items) if isinstance(items, Sized) else _MOST_ITEMS + needed
    for index, item in enumerate(items):
        if index == most:
            raise ValueError(f"{name} goes on past {most:,} items, the limit for an iterator")
        yield item


def identified(id: object, result: Item) -> Item:
    """One of many results, with the `id` of its input."""
    object.__setattr__(result, "id", id)
    return result


def warn(messages: Iterable[str]) -> None:
    """Raises an `InputWarning` for each message, at the line that called this package."""
    for message in messages:
        frame: FrameType | None = sys._getframe()
        level = 1
        while frame and frame.f_globals.get("__name__", "").split(".")[0] in _NOT_THE_CALLER:
            frame, level = frame.f_back, level + 1
        warnings.warn(message, InputWarning, stacklevel=level)
