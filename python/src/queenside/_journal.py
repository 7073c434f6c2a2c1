"""The files in which long counts record their work."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, overload

from . import _native
from ._input import FileName, finite, warn
from ._lines import table, total
from ._settings import Settings

WHOLE = "0/1"
"""The shard that has every piece."""

_descriptors: set[int] = set()
"""Those of the journals that this process has open."""


@overload
def merge(
    journals: FileName | Iterable[FileName],
    *,
    unique: bool = False,
    by_number: Literal[False] = False,
) -> int: ...
@overload
def merge(
    journals: FileName | Iterable[FileName], *, unique: bool = False, by_number: Literal[True]
) -> dict[int, int]: ...
def merge(
    journals: FileName | Iterable[FileName], *, unique: bool = False, by_number: bool = False
) -> int | dict[int, int]:
    """The total of a count that ran in parts. A piece that several journals hold counts once.

    With `by_number`, the journals of a range of pieces give the table of `count_by_number`.

    If pieces are missing or records disagree, the `ValueError` names them. Its attribute
    `unfinished_shards` then lists every shard that lacks a piece, as in `["7/64", "31/64"]`.
    """
    paths = (
        [journals] if isinstance(journals, str | os.PathLike) else [*finite("journals", journals)]
    )
    lines = _native.merge(paths, Settings(unique=unique), warn)
    return table(lines) if by_number else total(lines)


@contextmanager
def opened(
    path: FileName, problem: _native.Problem, settings: Settings
) -> Iterator[_native.Journal]:
    """The journal at `path`, locked until the block ends, and then safe on the disk."""
    journal = _native.Journal(path, problem, settings)
    own = {descriptor for descriptor in [journal.descriptor()] if descriptor is not None}
    opener = os.getpid()
    try:
        _descriptors.update(own)
        warn(journal.take_warnings())
        yield journal
    finally:
        _descriptors.difference_update(own)
        if os.getpid() == opener:
            warn(journal.close())


def _disown_journals() -> None:
    """A forked child would keep their locks after this process is killed."""
    while _descriptors:
        # Rust will close the number in its time, so it must go on standing for something.
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), _descriptors.pop(), inheritable=False)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_journals)
