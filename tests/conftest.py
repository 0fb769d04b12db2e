import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, nullcontext
from importlib import import_module

import pytest
from hypothesis import settings

from tests.kept_worker import kept_worker
from tests.printed import planted_as_ours

gc.set_threshold(100_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Under xdist, only the processes that run tests come here."""
    # Each new worker would otherwise import these for itself.
    for module in ("render.chunks", "render.pluto.engine", "render.weasy.engine", "output.impose"):
        import_module(f"kitgen.{module}")
    # All that is loaded by now lives to the end, so searching it for garbage only takes time.
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def one_worker():
    with planted_as_ours(), kept_worker() if sys.platform == "linux" else nullcontext():
        yield


@pytest.fixture
def monkeypatch(monkeypatch):
    """A test that patches gets new workers for each build, since a patch cannot reach the kept one."""
    monkeypatch.setattr("kitgen.output.workers.ProcessPoolExecutor", ProcessPoolExecutor)
    return monkeypatch


@pytest.fixture
def new_workers(monkeypatch):
    """For a test of the workers themselves, or of what they inherit from their caller."""


@pytest.fixture
def here(tmp_path):
    """An empty working folder."""
    with chdir(tmp_path):
        yield tmp_path
