"""The files in which long counts record their work."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager

from . import _native
from ._input import FileName, warn
from ._puzzle import Problem, as_native
from ._settings import Settings


def merge(journals: FileName | Iterable[FileName], *, unique: bool = False) -> int:
    """The total of a count that ran in parts. A piece that several journals hold counts once.

    If pieces are missing or records disagree, the `ValueError` names them.
    """
    paths = [journals] if isinstance(journals, str | os.PathLike) else list(journals)
    return _native.merge(paths, Settings(unique=unique), warn)


@contextmanager
def opened(path: FileName, problem: Problem, settings: Settings) -> Iterator[_native.Journal]:
    """The journal at `path`, locked until the block ends, and then safe on the disk."""
    with closing(_native.Journal(path, as_native(problem), settings)) as journal:
        warn(journal.warnings())
        yield journal
