"""A pool of processes for layout and presswork.

Even one job gets a process of its own. Pango cannot be forked once it has run, and the engine changes
its process's environment and logging, which a program that calls kitgen would not thank us for.
"""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from kitgen.output import stops
from kitgen.phrases import Language, in_language, language_in_force
from kitgen.problems import error

_START_METHOD = "fork" if sys.platform == "linux" else "spawn"
"""Forking starts at once, and needs no `__main__` guard in the calling script."""
_MOST_ON_WINDOWS = 61
"""Python can wait on no more processes there."""

Task = TypeVar("Task")
Result = TypeVar("Result")
Progress = Callable[[str, int, int], None]
"""Is told the stage, how many of its steps are done, and how many there are."""


def silent(stage: str, done: int, total: int) -> None:
    """The `Progress` that shows nothing."""


class Workers:
    def __init__(self, size: int, progress: Progress) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self.size = size
        self.progress = progress

    def dismiss(self) -> None:
        """Ends the processes. Any later work gets new ones."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None

    def kill(self) -> None:
        """Ends the processes in mid-task."""
        # Only this pool's, as another thread may have one too. There is a public way from Python 3.14.
        for process in list(self._pool._processes.values()) if self._pool else ():
            process.kill()
        self.dismiss()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """On a failure, kills the processes, so that none writes to a folder being removed."""
        try:
            yield
        except BaseException:
            self.kill()
            raise

    def begin(self, work: Callable[[], object]) -> None:
        """Gives each worker the same thing to do, and neither waits for it nor hears how it ends."""
        with death_reported():
            for _ in range(self.size):
                self._started().submit(work)

    def do(self, work: Callable[[Task], Result], task: Task) -> Result:
        """One task, which is no stage of the progress."""
        with death_reported():
            return self.start(work, [task])[0].result()

    def run(self, stage: str, work: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
        """The results in the tasks' order, whichever process finished first."""
        return self.wait(stage, self.start(work, tasks))

    def start(self, work: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Future[Result]]:
        with death_reported():
            return [self._started().submit(_do, work, task, language_in_force()) for task in tasks]

    def wait(self, stage: str, futures: Sequence[Future[Result]]) -> list[Result]:
        self.progress(stage, 0, len(futures))
        with death_reported():
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                self.progress(stage, done, len(futures))
        return [future.result() for future in futures]

    def _started(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context(_START_METHOD)
        self._pool = self._pool or ProcessPoolExecutor(self.size, context, initializer=_serve_parent)
        return self._pool


def _do(work: Callable[[Task], Result], task: Task, language: Language) -> Result:
    with in_language(language):
        return work(task)


@contextmanager
def death_reported() -> Iterator[None]:
    try:
        yield
    except BrokenProcessPool:
        hint = "If memory ran out, try again with --jobs 1."
        raise error("A worker process was killed, so nothing was changed.", hint=hint) from None


_reserve: ContextVar[Workers | None] = ContextVar("reserve", default=None)
_at_work: ContextVar[Workers | None] = ContextVar("at work", default=None)


@contextmanager
def reserved(jobs: int | None) -> Iterator[Workers]:
    """A pool that `workers` then gives in place of a new one, if it is of the size wanted."""
    pool = Workers(pool_size(jobs), silent)
    token = _reserve.set(pool)
    try:
        yield pool
    finally:
        _reserve.reset(token)
        pool.kill()


@contextmanager
def workers(jobs: int | None, progress: Progress = silent) -> Iterator[Workers]:
    pool = _reserve.get() or Workers(pool_size(jobs), progress)
    if pool.size != pool_size(jobs):
        pool.kill()
    pool.size, pool.progress = pool_size(jobs), progress
    token = _at_work.set(pool)
    try:
        with pool.guard():
            yield pool
    finally:
        _at_work.reset(token)
    pool.dismiss()


def at_work() -> Workers | None:
    """The pool of the build that is being written, if one is."""
    return _at_work.get()


def pool_size(jobs: int | None) -> int:
    size = jobs or _cores()
    return min(size, _MOST_ON_WINDOWS) if sys.platform == "win32" else size


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _serve_parent() -> None:
    """Leaves Ctrl-C to the parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for ending in stops.ENDINGS:
        if callable(signal.getsignal(ending)):
            signal.signal(ending, signal.SIG_DFL)
    # A collection would write to every object that was forked, and so copy the parent's memory.
    gc.freeze()
    # A spawned process would go on to free PlutoPrint's fonts after Python has ended, which crashes it.
    atexit.register(os._exit, 0)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
