"""Draws whatever the caller has."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Literal, TypeAlias

from . import _native
from ._board import Board, as_question
from ._check import ANSWER, Asked, answer_text
from ._chess import read_position, square_named
from ._colours import with_colours_as_regions
from ._drawing import MOST_BOARDS, Drawable, Drawing, Svg, side_by_side
from ._input import is_integer, warn
from ._objects import Index, plain, require_order
from ._puzzle import Problem, Puzzle, Reading
from ._settings import Base, Settings, first_column
from ._squares import mask
from ._text import as_text, is_map, is_text

Sight: TypeAlias = Literal["captures", "threats", "rook"]

_ANYTHING = replace(
    ANSWER,
    name="something to draw",
    understood="a solution, a list of them, a Puzzle, a Board, a Report, a hint, a generated "
    "puzzle, a chess.Board, or the text, the path or the rows of any of these",
    most_items=1_000_000,
    takes_images=True,
)


def draw(
    thing: object,
    problem: Problem | Board | None = None,
    *,
    title: str | None = None,
    base: Base | None = None,
    show: Sight | None = None,
    square: str | None = None,
) -> Drawing:
    """A picture of a solution, a puzzle, a report, a hint or a chess position, or of a list of
    them. A notebook shows it, `print` gives it as text, and `save` writes an SVG file.

    With a `problem`, `thing` is a solution to draw on its board. It is drawn as it stands: to see
    its faults, draw the report of `check`. `base` is as for that.

    A chess position can `show` its legal `"captures"`, the `"threats"` of hanging and pinned
    pieces, or the rays of the `"rook"`. Or it shows all that bears on one `square`.

    >>> draw([1, 3, 0, 2])
       0  1  2  3
    0  .  Q  .  .
    1  .  .  .  Q
    2  Q  .  .  .
    3  .  .  Q  .
    """
    if isinstance(thing, Svg):
        raise TypeError("an Svg is a picture already, which a notebook shows and save writes")
    first = None if base is None else first_column(base)
    if show is not None or square is not None:
        if problem is not None or base is not None:
            raise ValueError("show and square are for chess, which takes no problem and no base")
        drawing = Drawing([read_position(thing, None).picture(show, square_named(square))])
    elif problem is not None:
        drawing = _on_board(_shortened(thing), problem, first)
    else:
        drawing = _alone(_shortened(thing), first)
    return drawing if title is None else drawing._titled(title)


def _shortened(thing: object) -> object:
    """`thing`, but of many boards only the first. There may be no end to them."""
    if is_text(thing) or isinstance(thing, Drawable):
        return thing
    items = plain(thing)
    if isinstance(items, str | Mapping | Index) or not isinstance(items, Iterable):
        return items
    require_order(items)
    rest = iter(items)
    head = [_kept(item) for item in islice(rest, MOST_BOARDS + 1)]
    return chain(head, rest) if len(head) > MOST_BOARDS and _is_part(head[0]) else head


def _kept(given: object) -> object:
    # A generator may give the same list again, changed.
    item = plain(given)
    return item.copy() if type(item) is list else item


def _is_part(item: object) -> bool:
    """Whether it is a column, a row or a square, and not a whole board."""
    return _is_pair(item) or (isinstance(item, str | int | float) and not _is_fen(item))


def _is_pair(item: object) -> bool:
    return isinstance(item, list | tuple) and len(item) == 2 and all(map(is_integer, item))


def _is_fen(item: object) -> bool:
    return isinstance(item, str) and item.count("/") == 7


def _on_board(thing: Any, problem: Problem | Board, base: int | None) -> Drawing:
    board = as_question(problem, None, None, False)
    if thing is None:
        return Drawing([board.picture(None).titled("No solution")])
    if type(thing) is list and not thing:
        return Drawing([], "No boards")
    if board.is_n_queens and not isinstance(thing, Index):
        thing = _unfinished(thing, board.size, base or 0) or thing
    text = answer_text(thing, board, isinstance(problem, Board) or not board.is_n_queens)
    return Drawing(_native.placements(Asked(text, board, base=base)))


def _unfinished(thing: Any, n: int, base: int) -> list[list[bool]] | None:
    """The board, if `thing` is too few squares for the reader to tell its size."""
    pairs: Any = list(thing.items()) if isinstance(thing, Mapping) and is_map(thing) else thing
    is_few = isinstance(pairs, list) and len(pairs) < n <= _native.MAX_PICTURE_SIZE
    if not (is_few and all(map(_is_pair, pairs))):
        return None
    return list(mask([(int(row), int(column)) for row, column in pairs], n, n, base))


def _alone(thing: object, base: int | None) -> Drawing:
    if isinstance(thing, Drawing):
        return thing
    if isinstance(thing, Drawable):
        return thing._drawing()
    if is_integer(thing) and not isinstance(thing, bool):
        return Puzzle(thing)._drawing()
    if isinstance(thing, list):
        if not thing:
            return Drawing([], "No boards")
        if all(isinstance(item, Drawable | Drawing) for item in thing):
            return side_by_side(thing)
        if all(map(_is_fen, thing)):
            return side_by_side(_recognised(fen.encode(), base) for fen in thing)
        if _has_stars(thing) or _has_stars(thing[0]):
            raise ValueError("several stars in a row need their board: draw(solution, puzzle)")
        thing = with_colours_as_regions(thing)
    return _recognised(as_text(thing, _ANYTHING), base)


def _has_stars(thing: object) -> bool:
    """Whether `thing` is squares, with the same number over one in each row."""
    if not (isinstance(thing, list) and all(map(_is_pair, thing))):
        return False
    in_row = Counter(row for row, _ in thing)
    return len(in_row) > 2 and len({*in_row.values()}) == 1 and len(thing) > len(in_row)


def _recognised(text: bytes, base: int | None) -> Drawing:
    """What `text` shows. Where two readings differ in more than their colours, it is refused."""
    if _native.is_image(text):
        return Puzzle(text)._drawing()
    asked, causes = Asked(text, base=base), {}

    def attempt(name: str, read: Callable[[], Any]) -> Any:
        try:
            return read()
        except ValueError as error:
            causes[name] = str(error)
            return None

    position = attempt("a chess position", lambda: _native.Position(text, None))
    if position and position.is_surely_chess():
        warn(position.warnings())
        return Drawing([position.picture(None, None)])
    placements = attempt("solutions", lambda: _native.placements(asked))
    if placements and json.loads(_native.Verdict(asked, False, Settings()).json())["valid"]:
        return Drawing(placements)
    puzzle = attempt("a puzzle", lambda: _native.Problem(text, Reading()))
    if puzzle and puzzle.has_regions and placements:
        raise ValueError(
            "these numbers could be regions or placements; "
            "draw Puzzle(grid, regions=True) or check(placements)"
        )
    if placements and (not puzzle or len(puzzle.queens) >= puzzle.size):
        return Drawing(placements)
    if puzzle:
        picture = puzzle.picture(None)
        return Drawing([picture if puzzle.is_n_queens else picture.titled(str(puzzle))])
    if position:
        return Drawing([position.picture(None, None)])
    listed = "".join(f"\n  as {name}: {cause}" for name, cause in causes.items())
    raise ValueError(f"there is nothing to draw{listed}")
