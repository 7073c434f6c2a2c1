"""The command line's standard streams, which may be closed or full."""

import io
import os
import sys
from contextlib import suppress


class _Forgiving(io.TextIOWrapper):
    """Fails silently, since Dask, tqdm and Python's own exit also write to it or flush it."""

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


def make_safe() -> None:
    """Makes both output streams exist, and standard error unable to fail."""
    # Otherwise the journal or a socket would get a closed stream's number, and its messages too.
    while (null := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(null, True)
    nowhere = os.fdopen(null, "w", errors="backslashreplace", closefd=False)
    sys.stdout = sys.stdout or nowhere
    if sys.stderr is None:
        sys.stderr = nowhere
    else:
        usual = sys.stderr
        sys.stderr = _Forgiving(usual.buffer, usual.encoding, usual.errors, line_buffering=True)


def write_output(text: str) -> None:
    """Writes to standard output. A reader that has gone, as with `| head`, is no error."""
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # Python would try again at its exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise OSError(f"cannot write the output: {error.strerror}") from error
