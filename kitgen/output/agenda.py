"""Tasks that lead on to others, so that no worker waits for a whole stage to end."""

from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

from kitgen.output.workers import Result, Task, Workers, death_reported


@dataclass
class _Batch:
    stage: str
    futures: list[Future[Any]]
    then: Callable[[list[Any]], None]
    left: int


class Agenda:
    def __init__(self, workers: Workers, stages: Sequence[str]) -> None:
        """Progress is told of the first of the `stages` that has tasks left."""
        self._workers = workers
        self._stages = stages
        self._ended: SimpleQueue[tuple[_Batch, Future[Any]]] = SimpleQueue()
        self._given: Counter[str] = Counter()
        self._done: Counter[str] = Counter()

    def add(
        self,
        stage: str,
        work: Callable[[Task], Result],
        tasks: Sequence[Task],
        then: Callable[[list[Result]], None],
    ) -> None:
        """`then` is given all their results, in the tasks' order, and may add more."""
        if not tasks:
            then([])
        batch = _Batch(stage, self._workers.start(work, tasks), then, len(tasks))
        self._given[stage] += len(tasks)
        for future in batch.futures:
            future.add_done_callback(lambda ended: self._ended.put((batch, ended)))

    def offer(self, work: Callable[[None], object]) -> None:
        """Has it done only if a worker is idle, and does not wait for it."""
        if self._given.total() - self._done.total() < self._workers.size:
            self._workers.start(work, [None])

    def finish(self) -> None:
        while stage := next((each for each in self._stages if self._done[each] < self._given[each]), None):
            self._workers.progress(stage, self._done[stage], self._given[stage])
            batch, future = self._ended.get()
            with death_reported():
                future.result()
            self._done[batch.stage] += 1
            batch.left -= 1
            if not batch.left:
                batch.then([each.result() for each in batch.futures])
            if self._done[stage] == self._given[stage]:
                self._workers.progress(stage, self._done[stage], self._given[stage])
