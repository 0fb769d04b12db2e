"""One worker process for the builds of many tests, as the studio keeps one for its previews.

A new worker spends longer on loading fonts and templates than on the pages of most tests.
"""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from kitgen.output import tasks, workers
from kitgen.render.pieces import Chunk


@contextmanager
def kept_worker():
    """Meanwhile it does the work of every build that does not ask for several jobs."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), workers._serve_parent) as kept:
        # Forks now, before a test has changed anything.
        kept.submit(int).result()
        with patch.multiple(workers, ProcessPoolExecutor=_Borrower, _cores=lambda: 1):
            _Borrower.kept = kept
            yield


class _Borrower(ProcessPoolExecutor):
    """Starts a process of its own only for what the kept one cannot do."""

    def __init__(self, size, *arguments, **options):
        super().__init__(size, *arguments, **options)
        self._size, self._given = size, []

    def submit(self, work, *arguments):
        # A process keeps the fonts that it first found.
        if self._size > 1 or any(isinstance(each, Chunk) and each.style.fonts for each in arguments):
            return super().submit(work, *arguments)
        self._given.append(self.kept.submit(_in_folder, Path.cwd(), work, *arguments))
        return self._given[-1]

    def shutdown(self, **options):
        wait([each for each in self._given if not each.cancel()])
        self.kept.submit(_end_build)
        super().shutdown(**options)


def _in_folder(folder, work, *arguments):
    os.chdir(folder)
    return work(*arguments)


def _end_build():
    tasks._fitter.cache_clear()
