"""`python -m queenside.cluster`, with the output and exit codes of `queenside count`."""

import argparse
import json
import logging
import shlex
import sys
import warnings
from typing import NoReturn, get_args

from .. import _native
from .._board import as_question
from .._input import InputWarning
from .._settings import Simd
from . import _streams
from ._count import count_on
from ._dispatch import TASKS_TO_STAY_BUSY
from ._progress import in_words, note, note_above_bar, shown
from ._stops import interruptible

PROGRAM = "python -m queenside.cluster"
EXAMPLES = f"""\
examples:
  {PROGRAM} 21 --journal 21.journal
  {PROGRAM} 20 --pieces queen=0..20 --journal 20.journal
  {PROGRAM} 25 --journal 25.journal --scheduler tcp://head-node:8786

Stop it at any time, and run it again to resume. `queenside count` continues the same journal."""

BAD_INPUT, INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: object = None) -> None:
        _streams.write_output(self.format_help())

    def error(self, message: str) -> NoReturn:
        note(f"{self.format_usage()}{self.prog}: error: {message}")
        sys.exit(BAD_INPUT)


def main() -> int:
    _streams.make_safe()
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    warnings.simplefilter("always", InputWarning)
    # Dask logs a traceback for each of its calls that a lost scheduler breaks.
    logging.disable()
    reached: list[str] = []
    try:
        with interruptible():
            arguments = _parser().parse_args()
            problem = as_question(arguments.board, None, arguments.pieces, torus=False)
            for line in _count(problem, arguments, reached):
                text = line if arguments.format == "json" else _as_text(line, problem)
                _streams.write_output(f"{text}\n")
    except KeyboardInterrupt:
        note(_with_advice("interrupted", reached))
        return INTERRUPTED
    except Exception as error:  # noqa: BLE001 (Dask passes on whatever its workers raise)
        cause = f"error: {str(error) or type(error).__name__}"
        note(_with_advice(cause, reached) if reached else cause)
        return BAD_INPUT
    return 0


def _as_text(line: str, problem: _native.Problem) -> str:
    count = json.loads(line)
    return f"{count['placed']} {count['count']}" if problem.has_range else str(count["count"])


def _count(
    problem: _native.Problem, arguments: argparse.Namespace, reached: list[str]
) -> list[str]:
    """The total, as lines of JSON. `reached` is kept at how far the count has come."""
    try:
        from . import _connect
    except ImportError as error:
        raise ImportError(f"{error}; install it with: pip install 'queenside[dask]'") from error
    in_flight = arguments.in_flight
    if arguments.scheduler is None:
        workers = arguments.workers or _connect.CORES
        connection = _connect.local(workers)
        in_flight = in_flight or TASKS_TO_STAY_BUSY * workers
    else:
        connection = _connect.existing(arguments.scheduler)
    with shown() as show:

        def report(recorded: int, pieces: int) -> None:
            reached[:] = [in_words(recorded, pieces)]
            show(recorded, pieces)

        return count_on(
            connection,
            problem,
            journal=arguments.journal,
            unique=arguments.unique,
            simd=arguments.simd,
            in_flight=in_flight,
            report=report,
            tell=note_above_bar,
        )


def _with_advice(cause: str, reached: list[str]) -> str:
    command = f"{PROGRAM} {shlex.join(sys.argv[1:])}"
    return "; ".join([cause, *reached]) + f"\nTo resume, run the same command again:\n  {command}"


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        description="Count the solutions of N-Queens on a Dask cluster.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("board", metavar="N", help="the board: a size such as 21 or 18x20, or a grid")
    add("--pieces", metavar="PIECES", help="such as queen=any, queen=0..20 or semiqueen")
    add("--journal", metavar="FILE", required=True, help="record finished work, and resume")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--scheduler", metavar="ADDRESS", help="join this cluster, and start no local one")
    where("--workers", metavar="W", type=_positive, help="local processes (default: all cores)")
    add("--in-flight", metavar="T", type=_positive, help="most tasks at once (default: by threads)")
    add("--unique", action="store_true", help="count turned and mirrored solutions once")
    add("--simd", choices=get_args(Simd), default="auto", help="the workers' vector instructions")
    add("--format", choices=["text", "json"], default="text", help="how to write the answer")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a number from 1, not {text!r}")
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
