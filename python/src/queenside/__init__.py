"""Exact answers about pieces on a chessboard.

>>> import queenside
>>> queenside.count(8)
92
>>> queenside.rook("8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8")
3

A `str` is always the text of a board, and a `pathlib.Path` a file that holds one. Bad input
raises `ValueError`. Long jobs release the GIL and stop at Ctrl-C. `queenside.cluster` spreads a
count over a Dask cluster.
"""

from . import _native
from ._board import Arrangement, Board, export
from ._check import Fault, Report, check
from ._chess import Attacks, attacks, captures, num_rook_captures, rook, rook_captures
from ._input import InputWarning
from ._journal import merge
from ._puzzle import Puzzle, read_each
from ._regions import Generated, Hint, Rating, generate, generate_sheet, grade, hint, hints
from ._search import count, solutions, solve, solve_n_queens, total_n_queens
from ._stats import Stats, count_with_stats
from ._tables import count_by_square, count_table, heat_map

__version__ = _native.VERSION

__all__ = [
    "Arrangement",
    "Attacks",
    "Board",
    "Fault",
    "Generated",
    "Hint",
    "InputWarning",
    "Puzzle",
    "Rating",
    "Report",
    "Stats",
    "attacks",
    "captures",
    "check",
    "count",
    "count_by_square",
    "count_table",
    "count_with_stats",
    "export",
    "generate",
    "generate_sheet",
    "grade",
    "heat_map",
    "hint",
    "hints",
    "merge",
    "num_rook_captures",
    "read_each",
    "rook",
    "rook_captures",
    "solutions",
    "solve",
    "solve_n_queens",
    "total_n_queens",
]
