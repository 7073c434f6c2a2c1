"""What can take what."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, overload

from . import _native
from ._input import Source, as_text, warn

RookMethod: TypeAlias = Literal["bitboards", "walk"]


@dataclass(frozen=True)
class Attacks:
    """Who attacks and defends a square. None of it depends on the side to move."""

    square: str
    piece: str | None
    """The letter of the piece on it. Capitals are white."""
    white: list[str]
    """The squares of the white pieces that bear on it directly, pinned or not."""
    black: list[str]
    """The same for black."""
    xray: list[str]
    """The pieces of both sides that would bear on it if one piece left the line."""
    pinned_by: str | None
    """The piece that pins this one to its king."""
    pins: list[str]
    """The pieces that this one pins to their king."""
    hanging: bool
    """Whether an attacker could take the piece without being taken back. Kings never hang."""


def rook(board: Source, *, method: RookMethod = "bitboards") -> int:
    """How many black pawns the one white rook can capture in one move.

    >>> rook("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8")
    3
    """
    return len(rook_captures(board, method=method))


def rook_captures(board: Source, *, method: RookMethod = "bitboards") -> list[str]:
    """The squares of the pawns that `rook` counts, sorted.

    >>> rook_captures("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8")
    ['b5', 'd6', 'f5']
    """
    return _read(board).rook_captures(method)


def num_rook_captures(board: list[list[str]]) -> int:
    """`rook` with the signature of LeetCode 999."""
    return rook(board)


def captures(position: Source, *, pseudo_legal: bool = False) -> list[str]:
    """Every legal capture of the side to move, sorted. `pseudo_legal` ignores pins and checks.

    >>> captures("4k3/8/8/3pP3/8/8/8/3QK3 w - d6")
    ['d1d5', 'e5d6']
    """
    return _read(position).captures(pseudo_legal)


@overload
def attacks(position: Source, square: str) -> Attacks: ...
@overload
def attacks(position: Source, square: None = None) -> dict[str, Attacks]: ...
def attacks(position: Source, square: str | None = None) -> Attacks | dict[str, Attacks]:
    """Who bears on `square`, or without one, on each occupied square.

    >>> attacks("4k3/8/8/3p4/8/8/8/3QK3", "d5").hanging
    True
    """
    read = _read(position)
    if square is None:
        return {name: Attacks(**read.attacks(name)) for name in read.occupied()}
    return Attacks(**read.attacks(square))


def _read(source: Source) -> _native.Position:
    position = _native.Position(as_text(source, _native.MAX_POSITION_BYTES))
    warn(position.warnings())
    return position
