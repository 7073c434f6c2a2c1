"""How the command line obeys Ctrl-C and SIGTERM."""

import atexit
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def interruptible() -> Iterator[None]:
    """Either signal ends the block with `KeyboardInterrupt`. Only the exit should follow it.

    After Ctrl-C, that exit is by the signal, or else a shell would go on with its loop.
    """
    heard: set[int] = set()

    def interrupt(number: int, _: FrameType | None) -> None:
        heard.add(number)
        raise KeyboardInterrupt

    # The first to register is the last to run, so Dask and multiprocessing still clean up.
    atexit.register(_repeat_ctrl_c, heard)
    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        # Dask may have failed to close, or swallowed the interrupt.
        if heard:
            raise KeyboardInterrupt


def _repeat_ctrl_c(heard: set[int]) -> None:
    """Process 1 survives this, and then has the exit code that it would have on Windows."""
    if signal.SIGINT in heard and sys.platform != "win32":
        signal.raise_signal(signal.SIGINT)
