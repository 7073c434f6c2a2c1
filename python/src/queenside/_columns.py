"""A solution that is too long for a list."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, overload

SLICE = 1 << 20
"""So many columns are converted at once. Ctrl-C is heard in between."""


@dataclass(frozen=True)
class Columns(Sequence[int]):
    """Each row's column, worked out when it is asked for. A list of 10⁹ would take 40 GB."""

    runs: tuple[range, ...]

    def __len__(self) -> int:
        return sum(map(len, self.runs))

    def __iter__(self) -> Iterator[int]:
        # Unlike `itertools.chain`, a generator hears Ctrl-C inside `list` or `sum`.
        return (column for run in self.runs for column in run)

    def __contains__(self, column: Any) -> bool:
        # For anything but an `int`, a range would be searched from end to end.
        is_whole = issubclass(type(column), Real) and column % 1 == 0
        return is_whole and any(int(column) in run for run in self.runs)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> list[int]: ...
    def __getitem__(self, index: int | slice) -> int | list[int]:
        rows = range(len(self))[index]
        return (
            [self._column(row) for row in rows] if isinstance(rows, range) else self._column(rows)
        )

    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
        numpy = sys.modules["numpy"]
        array, row = numpy.empty(len(self), dtype or "int32"), 0
        for run in self.runs:
            for start in range(0, len(run), SLICE):
                part = run[start : start + SLICE]
                array[row : row + len(part)] = numpy.arange(part.start, part.stop, part.step)
                row += len(part)
        return array

    def _column(self, row: int) -> int:
        for run in self.runs:
            if row < len(run):
                break
            row -= len(run)
        return run[row]
