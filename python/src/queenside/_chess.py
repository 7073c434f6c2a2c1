"""What can take what."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, overload

from . import _native
from ._input import warn
from ._objects import labelled
from ._text import Source, Subject, as_text

RookMethod: TypeAlias = Literal["bitboards", "walk"]
PositionFormat: TypeAlias = Literal["fen", "epd", "pgn", "json", "csv", "diagram"]
"""What `read_as` takes: the format to read a position as, with no guessing."""

POSITION = Subject(
    name="a chess position",
    understood="text such as a FEN, a path, an open file, a chess.Board, or rows of piece letters "
    "in a list, an array or a DataFrame",
    most_bytes=_native.MAX_POSITION_BYTES,
    most_items=_native.MAX_POSITION_BYTES,
    booleans=None,
)


@dataclass(frozen=True)
class Attacks:
    """Who attacks and defends a square. Only `en_passant` depends on the side to move."""

    square: str
    piece: str | None
    """The letter of the piece on it. Capitals are white."""
    white: list[str]
    """The squares of the white pieces that bear on it directly, pinned or not."""
    black: list[str]
    """The squares of the black pieces that bear on it directly, pinned or not."""
    xray: list[str]
    """The pieces of both sides that would bear on it if one piece left the line."""
    pinned_by: str | None
    """The piece that pins this one to its king."""
    pins: list[str]
    """The pieces that this one pins to their king."""
    hanging: bool
    """Whether an attacker could take the piece without being taken back. Kings never hang."""
    en_passant: list[str] = field(default_factory=list)
    """The pawns that can take this one en passant."""


def rook(
    board: Source, *, method: RookMethod = "bitboards", read_as: PositionFormat | None = None
) -> int:
    """How many black pawns the one white rook can capture in one move.

    >>> rook("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8")
    3
    """
    return len(rook_captures(board, method=method, read_as=read_as))


def rook_captures(
    board: Source, *, method: RookMethod = "bitboards", read_as: PositionFormat | None = None
) -> list[str]:
    """The squares of the pawns that `rook` counts, sorted.

    >>> rook_captures("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8")
    ['b5', 'd6', 'f5']
    """
    return read_position(board, read_as).rook_captures(method)


def num_rook_captures(board: list[list[str]]) -> int:
    """`rook` with the signature of LeetCode 999."""
    return rook(board)


def captures(
    position: Source,
    *,
    pseudo_legal: bool = False,
    uci: bool = False,
    read_as: PositionFormat | None = None,
) -> list[str]:
    """Every legal capture of the side to move, sorted. `pseudo_legal` ignores pins and checks.

    With `uci`, a capture that promotes is written once for each piece.

    >>> captures("4k3/8/8/3pP3/8/8/8/3QK3 w - d6")
    ['d1d5', 'e5d6']
    >>> captures("1r5k/P7/8/8/8/8/8/K7 w", uci=True)
    ['a7b8b', 'a7b8n', 'a7b8q', 'a7b8r']
    """
    question = _native.Question.captures(pseudo_legal, uci)
    found: list[str] = read_position(position, read_as).answer(question)
    return found


@overload
def attacks(position: Source, square: str, *, read_as: PositionFormat | None = None) -> Attacks: ...
@overload
def attacks(
    position: Source, square: None = None, *, read_as: PositionFormat | None = None
) -> dict[str, Attacks]: ...
def attacks(
    position: Source, square: str | None = None, *, read_as: PositionFormat | None = None
) -> Attacks | dict[str, Attacks]:
    """Who bears on `square`, or without one, on each occupied square.

    >>> attacks("4k3/8/8/3p4/8/8/8/3QK3", "d5").hanging
    True
    """
    found: Attacks | dict[str, Attacks] = read_position(position, read_as).answer(
        attacks_on(square)
    )
    return found


def attacks_on(square: str | None) -> _native.Question:
    """The question about `square`, or about every occupied one."""
    return _native.Question.attacks(square_named(square))


def square_named(square: str | None) -> str | None:
    """`square`, unless it is a number. Those start at a1 in some packages, and at a8 in others."""
    if square is None or isinstance(square, str):
        return square
    raise TypeError(f'expected the name of a square, such as "e4", not {type(square).__name__}')


def position_text(source: object) -> bytes:
    """The text of one position."""
    return as_text(source if isinstance(source, str) else labelled(source), POSITION)


def read_position(source: object, read_as: PositionFormat | None) -> _native.Position:
    """The library's form of a position."""
    position = _native.Position(position_text(source), read_as)
    warn(position.warnings())
    return position
