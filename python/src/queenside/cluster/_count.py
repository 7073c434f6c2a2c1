"""A journalled count on a cluster."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, SupportsIndex

from .. import _native
from .._board import Board, Pieces, as_question
from .._input import FileName, whole
from .._journal import WHOLE, opened
from .._lines import total
from .._settings import Settings, Simd
from ._dispatch import dispatch
from ._progress import Report, note, note_above_bar, shown

if TYPE_CHECKING:
    from distributed import Client


def count(
    n: SupportsIndex | Board,
    client: "Client",
    *,
    journal: FileName,
    pieces: Pieces | None = None,
    unique: bool = False,
    simd: Simd = "auto",
    in_flight: int | None = None,
    progress: bool | Report = True,
) -> int:
    """The number of solutions of a board, computed by the workers of `client`.

    The board is plain, or has any `pieces` that a journal takes: queens alone or semiqueens alone.
    A range of them gives the sum, and `merge(journal, by_number=True)` then gives each number's.

    `journal` names the file that records finished work, so that the same call resumes after any
    stop. At most `in_flight` tasks are on the cluster at once: by default two for each of its
    threads, as they come and go, or 16 while enough work is left to grow an adaptive cluster.
    `progress` shows in a notebook or on standard error, or is a function that gets the number of
    pieces recorded and the number of all. Unless it is `False`, a wait for workers is noted on
    standard error. `simd` is the workers' back end.

    The scheduler and the workers must have this package. The client stays open.
    """
    if in_flight is not None:
        whole("in_flight", in_flight, least=1)
    problem = as_question(n if isinstance(n, Board) else whole("n", n), None, pieces, torus=False)
    tell = note_above_bar if progress is True else note if progress else _ignore
    with shown() if progress is True else nullcontext(progress or _ignore) as report:
        return total(
            count_on(nullcontext(client), problem, journal, unique, simd, in_flight, report, tell)
        )


def count_on(
    connection: "AbstractContextManager[Client]",
    problem: _native.Problem,
    journal: FileName,
    unique: bool,
    simd: Simd,
    in_flight: int | None,
    report: Report,
    tell: Callable[[str], None],
) -> list[str]:
    """`count` as lines of JSON. It enters `connection` only if a sound journal lacks pieces."""
    settings = Settings(unique=unique)
    with opened(journal, problem, settings) as records:
        recorded, pieces, *_ = records.subtotal(WHOLE, settings)
        report(recorded, pieces)
        if recorded < pieces:
            with connection as client:
                text, missing = records.problem(), pieces - recorded
                for finished in dispatch(text, records, missing, client, simd, in_flight, tell):
                    recorded += finished
                    report(recorded, pieces)
        return records.total(settings)


def _ignore(*_: object) -> None:
    pass
