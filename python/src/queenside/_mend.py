"""What is wrong with a region puzzle, and the smallest changes that mend it."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from . import _native
from ._drawing import Drawing, Gallery, Illustrated
from ._input import whole
from ._puzzle import Problem, Puzzle, as_native
from ._regions import Grade
from ._settings import Settings
from ._squares import Square, pairs


@dataclass(frozen=True)
class Diagnosis(Illustrated):
    """What is wrong with a puzzle. Squares are (row, column) from 0."""

    count: int
    """Its solutions, or those that were found unless the count is `complete`."""
    complete: bool
    differing: list[Square]
    """The squares that have a star in some of those solutions but not in all."""
    in_pieces: list[str]
    """The labels of the regions that are not connected."""
    message: str

    def __str__(self) -> str:
        return self.message


class Change(NamedTuple):
    """A square, as (row, column) from 0, and the label of its new region."""

    square: Square
    region: str


@dataclass(frozen=True)
class Mend(Illustrated):
    """Changes that leave exactly one solution, with every region connected."""

    changes: list[Change]
    regions: list[str] | list[list[str]]
    """The mended rows. They are lists unless each label is a letter."""
    grade: Grade
    smallest: bool
    """Whether it is proved that no fewer changes would do."""
    exhaustive: bool
    """Whether the search found every smallest mend."""
    puzzle: Puzzle
    """The mended puzzle."""
    before: Diagnosis
    message: str

    def __str__(self) -> str:
        return self.message


def diagnose(problem: Problem, *, timeout: float | None = None) -> Diagnosis:
    """Counts a region puzzle's solutions, and tells where they differ and what is in pieces.

    >>> print(diagnose("BABB/BBBB/CCDD/CCDA"))
    The puzzle has exactly one solution. Region A is in pieces.
    """
    return _diagnosis(*_native.diagnose(as_native(problem), Settings(timeout=timeout)))


def mend(problem: Problem, *, limit: int | None = None, timeout: float | None = None) -> list[Mend]:
    """The smallest changes of regions that leave exactly one solution, or `limit` of them.

    A sound puzzle gets one mend with no changes, and one that no regions could save gets none. If
    the proof takes too much work, the mends are not `smallest`, or there is a `ValueError`.

    >>> [it.changes for it in mend("BABB/BBBB/CCDD/CCDA")]
    [[Change(square=(3, 3), region='D')]]
    """
    most = None if limit is None else whole("limit", limit)
    told, offers = _native.mend(as_native(problem), most, Settings(timeout=timeout))
    before = _diagnosis(*told)
    return Gallery(_mend(before, *offer) for offer in offers)


def _diagnosis(text: str, message: str, picture: _native.Picture) -> Diagnosis:
    fields = json.loads(text)
    fields |= {"count": int(fields["count"]), "differing": pairs(fields["differing"])}
    diagnosis = Diagnosis(**fields, message=message)
    diagnosis._illustrate(lambda: Drawing([picture]))
    return diagnosis


def _mend(before: Diagnosis, text: str, message: str, picture: _native.Picture) -> Mend:
    fields = json.loads(text)
    changes = [Change(pairs([it["square"]])[0], it["region"]) for it in fields.pop("changes")]
    grade, smallest, exhaustive, _ = map(fields.pop, ("grade", "smallest", "exhaustive", "before"))
    puzzle = Puzzle(json.dumps(fields))
    offer = Mend(changes, fields["regions"], grade, smallest, exhaustive, puzzle, before, message)
    offer._illustrate(lambda: Drawing([picture]))
    return offer
