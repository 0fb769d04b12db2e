"""Times a command from cold, and watches the memory of all its processes."""

import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_SAMPLE_EVERY = 0.25
"""Seconds. Reading a process's memory takes processor time from the command that is being timed."""
_MEGABYTE = 1e6


@dataclass(frozen=True)
class Measure:
    seconds: float
    megabytes: float
    """Peak proportional set size, which counts a page that processes share once."""
    resident: float
    """Peak resident set size, which counts such a page in each process."""

    def __str__(self) -> str:
        return f"{self.seconds:7.2f} s {self.megabytes:6.0f} MB ({self.resident:.0f} resident)"


def measure(*command: str | Path) -> Measure:
    start = time.perf_counter()
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    samples = [(0.0, 0.0)]
    while process.poll() is None:
        samples.append(_memory(process))
        with suppress(psutil.TimeoutExpired):
            process.wait(_SAMPLE_EVERY)
    seconds = time.perf_counter() - start
    if process.returncode:
        raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    return Measure(seconds, *map(max, zip(*samples, strict=True)))


def _memory(root: psutil.Process) -> tuple[float, float]:
    used = []
    with suppress(psutil.NoSuchProcess):
        for process in [root, *root.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                used.append(process.memory_full_info())
    return sum(each.pss for each in used) / _MEGABYTE, sum(each.rss for each in used) / _MEGABYTE


def median_seconds(*command: str | Path, runs: int = 7) -> float:
    """For commands too quick for their memory to be sampled."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run(command, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return sorted(times)[runs // 2]
