"""Hints, grades and new puzzles, for region Queens and Star Battle."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from . import _native
from ._drawing import Drawable, Drawing, Gallery, Illustrated, Svg
from ._input import finite, whole
from ._progress import Progress
from ._puzzle import PROBLEM, Problem, Puzzle, as_native
from ._settings import Settings, seed_or_random
from ._squares import Square, pairs
from ._text import Source, as_text

Grade: TypeAlias = Literal["easy", "medium", "hard", "expert"]

_STATE = replace(
    PROBLEM,
    name="a player's marks",
    understood="a grid of Q, x and . as text, a path or rows, or a boolean array of the stars",
)


@dataclass(frozen=True)
class Hint(Illustrated):
    """One deduction. Squares are (row, column) from 0, and its words count from 1."""

    rule: str
    """The rule that it rests on, or `mistake`, `solved` or `choice`."""
    message: str
    place: list[Square]
    """The squares that get a star."""
    remove: list[Square]
    """The squares to cross out."""
    because: list[Square]
    """The squares behind the reasoning, or the mark that is wrong."""
    blocks: list[list[Square]]
    """The parts of those that are counted one by one."""
    supposed: list[Square]
    """The stars that a what-if or a guess supposes."""
    groups: list[tuple[str, int]]
    """The groups that the step follows from, such as `("row", 0)`. The other kinds are `column`,
    `region`, and the diagonals `rising` and `falling`."""
    svg: Svg = field(repr=False)
    """A picture that marks all of these."""

    def __str__(self) -> str:
        return self.message

    def _repr_svg_(self) -> str:
        return str(self.svg)


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is for a person."""

    grade: Grade
    score: int
    """Higher is harder."""
    guesses: int
    """The steps for which no rule applied."""
    rules: dict[str, int]
    """The rules that it needs, from the simplest, and how often."""


@dataclass(frozen=True)
class Generated(Drawable):
    """A new puzzle."""

    puzzle: Puzzle
    regions: list[str]
    """Its rows, with a letter for each square."""
    squares: list[Square]
    """Its only solution."""
    grade: Grade
    score: int
    link: str
    """Its address at puzz.link."""

    def __str__(self) -> str:
        return self._in_text()

    def _drawing(self) -> Drawing:
        n, stars = self.puzzle.size, self.puzzle.stars
        title = f"{n} x {n}{f' with {stars} stars' if stars > 1 else ''}, {self.grade}"
        return self.puzzle._drawing()._titled(title)


def hint(problem: Problem, state: Source | None = None, *, timeout: float | None = None) -> Hint:
    """The simplest next deduction, or the first mistake. No solution is a `ValueError`.

    `state` is a grid with `Q` or `*` for a star placed, `x` for a square crossed out and `.`
    elsewhere. Without it, a screenshot gives its own marks.

    >>> step = hint("BABB/BBBB/CCDD/CCDD")
    >>> step.rule, step.place
    ('last-square', [(0, 1)])
    >>> step.groups
    [('row', 0), ('column', 1), ('region', 1)]
    >>> hint("BABB/BBBB/CCDD/CCDD", "Q.../..../..../....").rule
    'mistake'
    """
    return _hints(problem, state, False, timeout)[0]


def hints(
    problem: Problem, state: Source | None = None, *, timeout: float | None = None
) -> list[Hint]:
    """Every step from `state` to the end, as `hint` gives them."""
    return _hints(problem, state, True, timeout)


def grade(problem: Problem, *, timeout: float | None = None) -> Rating:
    """Rates a puzzle by the rules that it needs. No solution or several is a `ValueError`.

    >>> grade("BABB/BBBB/CCDD/CCDD").grade
    'easy'
    """
    found = _native.grade(as_native(problem), Settings(timeout=timeout))
    return Rating(**json.loads(found))


def generate(
    n: int,
    *,
    stars: int = 1,
    count: int | None = None,
    grade: Grade | Iterable[Grade] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress = False,
) -> list[Generated]:
    """New puzzles with one solution each, of which no two are turns or mirrors of each other.

    Without a `grade` they are easy or medium. Several grades share the `count` evenly, the easiest
    first, and by default there is one of each. A `seed` repeats them, on any number of `threads`.

    >>> [new.grade for new in generate(8, count=2, grade="hard")]
    ['hard', 'hard']
    """
    with Settings(threads=threads, timeout=timeout).watched(progress) as settings:
        written = _native.generate(_wanted(n, stars, count, grade, seed), settings)
    return Gallery(_generated(text, link) for text, link in written)


def generate_sheet(
    n: int,
    *,
    stars: int = 1,
    count: int | None = None,
    grade: Grade | Iterable[Grade] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    timeout: float | None = None,
    progress: Progress = False,
) -> Svg:
    """New puzzles as one SVG picture, with the solutions apart. It holds up to 100."""
    with Settings(threads=threads, timeout=timeout).watched(progress) as settings:
        return Svg(_native.generate_sheet(_wanted(n, stars, count, grade, seed), settings))


def _hints(problem: Problem, state: Source | None, all: bool, timeout: float | None) -> list[Hint]:
    marks = None if state is None else as_text(state, _STATE)
    found = _native.hints(as_native(problem), marks, all, Settings(timeout=timeout))
    return Gallery(_hint(text, picture) for text, picture in found)


def _hint(text: str, picture: _native.Picture) -> Hint:
    drawing, fields = Drawing([picture]), json.loads(text)
    fields |= {key: pairs(fields[key]) for key in ("place", "remove", "because", "supposed")}
    fields["blocks"] = [pairs(block) for block in fields["blocks"]]
    fields["groups"] = [(group["kind"], group["number"]) for group in fields["groups"]]
    step = Hint(**fields, svg=drawing.svg)
    step._illustrate(lambda: drawing)
    return step


def _wanted(
    n: int, stars: int, count: int | None, grade: Grade | Iterable[Grade] | None, seed: int | None
) -> tuple[int, int, int, list[str], int]:
    grades: list[str] = [
        *finite("grade", grade.split(",") if isinstance(grade, str) else grade or ())
    ]
    wanted = max(len(set(grades)), 1) if count is None else whole("count", count)
    return whole("n", n), whole("stars", stars), wanted, grades, seed_or_random(seed)


def _generated(text: str, link: str) -> Generated:
    new = json.loads(text)
    squares = pairs(new["squares"])
    return Generated(Puzzle(text), new["regions"], squares, new["grade"], new["score"], link)
