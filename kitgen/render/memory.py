"""Keeps a template from taking all of the machine's memory, and a worker from keeping what it has freed."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

GIGABYTE = 2**30
_FEWEST_ITEMS_TO_RELEASE = 40
"""Fewer free little, and the next task would only spend time on taking it back."""


def release_free_memory(items: int) -> None:
    """After work on so many cards or sheets. The GNU C library holds on to it until it is asked."""
    if items < _FEWEST_ITEMS_TO_RELEASE:
        return
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@contextmanager
def memory_limit(more: int) -> Iterator[None]:
    """Taking this many more bytes raises a MemoryError. Only Linux enforces such a limit."""
    usage = Path("/proc/self/statm")
    if sys.platform != "linux" or not usage.exists():
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    wanted = int(usage.read_bytes().split()[5]) * resource.getpagesize() + more
    resource.setrlimit(
        resource.RLIMIT_DATA, (wanted if soft == resource.RLIM_INFINITY else min(soft, wanted), hard)
    )
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
