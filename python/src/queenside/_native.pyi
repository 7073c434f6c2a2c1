from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypedDict, final, type_check_only

from typing_extensions import Self

from ._check import Asked
from ._input import FileName
from ._puzzle import Reading
from ._settings import Settings

__all__ = [
    "HEAD_BYTES",
    "MAX_PLAIN_SIZE",
    "MAX_POSITION_BYTES",
    "VERSION",
    "Board",
    "Journal",
    "Position",
    "Problem",
    "Solutions",
    "check",
    "check_pieces",
    "compute",
    "count",
    "count_by_square",
    "count_with_stats",
    "generate",
    "generate_sheet",
    "grade",
    "heat_map",
    "hints",
    "letters",
    "merge",
    "read_each",
    "read_question",
    "require_text",
    "solutions",
    "solve",
    "solve_n_queens",
]

VERSION: str
HEAD_BYTES: int
MAX_PLAIN_SIZE: int
MAX_POSITION_BYTES: int

_Placed: TypeAlias = tuple[str, tuple[int, int]]
_Arranged: TypeAlias = tuple[int, int, list[_Placed]]

@type_check_only
class _Attacks(TypedDict):
    square: str
    piece: str | None
    white: list[str]
    black: list[str]
    xray: list[str]
    pinned_by: str | None
    pins: list[str]
    hanging: bool
    en_passant: list[str]

@type_check_only
class _Fault(TypedDict):
    kind: str
    message: str
    index: int | None
    squares: list[tuple[int, int]]
    missing: Any

@type_check_only
class _Report(TypedDict):
    faults: list[_Fault]
    truncated: bool
    diagnosis: str | None
    read_as: str
    passed_over: list[int]

@type_check_only
class _Hint(TypedDict):
    rule: str
    message: str
    place: list[tuple[int, int]]
    remove: list[tuple[int, int]]
    because: list[tuple[int, int]]
    blocks: list[list[tuple[int, int]]]
    supposed: list[tuple[int, int]]
    svg: str

@type_check_only
class _Rating(TypedDict):
    grade: str
    score: int
    guesses: int
    rules: list[tuple[str, int]]

@final
class Position:
    def __new__(cls, text: bytes, read_as: str | None) -> Self: ...
    def warnings(self) -> list[str]: ...
    def occupied(self) -> list[str]: ...
    def rook_captures(self, method: str) -> list[str]: ...
    def captures(self, pseudo_legal: bool, uci: bool) -> list[str]: ...
    def attacks(self, square: str) -> _Attacks: ...

@final
class Problem:
    def __new__(cls, text: bytes, reading: Reading) -> Self: ...
    def with_conditions(
        self,
        queens: Sequence[tuple[int, int]],
        blocked: Sequence[tuple[int, int]],
        rising: Sequence[int],
        falling: Sequence[int],
    ) -> Problem: ...
    @property
    def size(self) -> int: ...
    @property
    def stars(self) -> int: ...
    def dimacs(self) -> str: ...
    @property
    def queens(self) -> list[tuple[int, int]]: ...
    def contradiction(self) -> str | None: ...

@final
class Board:
    def __new__(cls, board: Problem, pieces: str, torus: bool) -> Self: ...
    def with_conditions(
        self, given: Sequence[_Placed], blocked: Sequence[tuple[int, int]]
    ) -> Board: ...
    @property
    def sides(self) -> tuple[int, int]: ...
    def count(self, settings: Settings) -> str: ...
    def most(self, settings: Settings) -> int | None: ...
    def solve(self, settings: Settings) -> list[int] | _Arranged | None: ...
    def solutions(self, settings: Settings) -> Solutions: ...
    def dimacs(self, settings: Settings) -> str: ...
    def svg(self, pieces: Sequence[_Placed] | None) -> str: ...

@final
class Solutions:
    def __iter__(self) -> Self: ...
    def __next__(self) -> list[int] | _Arranged: ...

@final
class Journal:
    def __new__(cls, path: FileName, problem: Problem, settings: Settings) -> Self: ...
    def take_warnings(self) -> list[str]: ...
    def descriptor(self) -> int | None: ...
    def progress(self) -> tuple[int, int]: ...
    def run(self, settings: Settings) -> None: ...
    def take(self, most: int) -> list[str]: ...
    def absorb(self, text: str) -> None: ...
    def total(self, settings: Settings) -> int: ...
    def close(self) -> list[str]: ...

def require_text(head: bytes) -> None: ...
def count(problem: Problem, settings: Settings) -> int: ...
def count_by_square(problem: Problem, settings: Settings) -> list[list[int]]: ...
def count_with_stats(problem: Problem, settings: Settings) -> tuple[int, int, int, int]: ...
def heat_map(problem: Problem, settings: Settings) -> str: ...
def solutions(problem: Problem, settings: Settings) -> Solutions: ...
def solve(problem: Problem, settings: Settings) -> bytes | None: ...
def solve_n_queens(n: int) -> bytes: ...
def check(asked: Asked, problem: Problem | None, settings: Settings) -> _Report: ...
def check_pieces(
    asked: Asked, board: Board | None, rules: tuple[str, bool], settings: Settings
) -> _Report: ...
def letters() -> list[tuple[str, str]]: ...
def read_question(
    text: bytes, reading: Reading, pieces: str | None, torus: bool
) -> Problem | Board: ...
def read_each(text: bytes, reading: Reading) -> list[Problem | ValueError]: ...
def hints(problem: Problem, state: bytes | None, all: bool, settings: Settings) -> list[_Hint]: ...
def grade(problem: Problem, settings: Settings) -> _Rating: ...
def generate(
    wanted: tuple[int, int, int, str | None, int], settings: Settings
) -> list[list[str]]: ...
def generate_sheet(wanted: tuple[int, int, int, str | None, int], settings: Settings) -> str: ...
def compute(problem: Problem, pieces: Sequence[str], settings: Settings) -> str: ...
def merge(
    paths: Sequence[FileName], settings: Settings, warn: Callable[[list[str]], object]
) -> int: ...
