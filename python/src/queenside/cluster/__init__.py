"""Spreads a count over a Dask cluster. It needs the extra `queenside[dask]`.

    python -m queenside.cluster 23 --journal 23.journal

Dask schedules the work and repeats what a lost worker held. This process alone writes the journal,
which is the one that `queenside count --journal` keeps, so workers need no shared files.
"""

from ._count import count

__all__ = ["count"]
