"""One worker process for the builds of many tests, as the studio keeps one for its previews.

A new worker spends longer on loading fonts and templates than on the pages of most tests.
"""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import contextmanager
from functools import cache
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from kitgen import bundled
from kitgen.output import fingerprints, tasks, workers
from kitgen.output.folder import stage
from kitgen.output.manifest import digest_of
from kitgen.render.engine_choice import engine_for
from kitgen.render.fonts import font_folders
from kitgen.render.pieces import Chunk
from kitgen.render.pluto import stylesheet
from kitgen.render.weasy import engine as weasy


@contextmanager
def kept_worker():
    """Meanwhile it does the work of every build that does not ask for several jobs."""
    with (
        TemporaryDirectory() as scratch,
        ProcessPoolExecutor(1, multiprocessing.get_context("fork"), _start, (Path(scratch),)) as kept,
    ):
        # Forks now, before a test has changed anything.
        kept.submit(int).result()
        with patch.multiple(workers, ProcessPoolExecutor=_Borrower, _cores=lambda: 1):
            _Borrower.kept = kept
            yield


def real_previews():
    """Has the kept worker draw them, for a test that compares its files with another worker's."""
    return patch.object(_Borrower, "draws_previews", True)


class _Borrower(ProcessPoolExecutor):
    """Starts a process of its own only for what the kept one cannot do."""

    draws_previews = False

    def __init__(self, size, *arguments, **options):
        super().__init__(size, *arguments, **options)
        self._size, self._given = size, []

    def submit(self, work, *arguments):
        if self._size > 1 or any(map(_has_own_fonts, arguments)):
            return super().submit(work, *arguments)
        if not self.draws_previews and arguments and getattr(arguments[0], "func", None) is tasks.preview:
            work, arguments = _note_preview, (*arguments[0].args, arguments[1])
        self._given.append(self.kept.submit(_in_folder, Path.cwd(), work, *arguments))
        return self._given[-1]

    def shutdown(self, **options):
        wait([each for each in self._given if not each.cancel()])
        self.kept.submit(_end_build)
        super().shutdown(**options)


def _note_preview(folder, output):
    """Takes the place of a picture that nobody will look at, and changes with its PDF as that would."""
    stage(folder, output.preview, digest_of(folder / output.path).encode())


def _has_own_fonts(task):
    """A process keeps the fonts that it first found."""
    return isinstance(task, Chunk) and any(each.is_dir() for each in font_folders(task.style)[1:])


def _start(scratch):
    workers._serve_parent()
    _keep_digests()
    _keep_plutoprint(scratch)
    _keep_weasyprint()


def _keep_digests():
    """No test changes kitgen's own files, so their digests are taken once, as are libraries' versions."""
    metadata.version = cache(metadata.version)
    read, known = fingerprints._contents, {}

    def contents(folder, *arguments):
        if folder not in known or folder not in (bundled.TEMPLATES, bundled.FONTS, bundled.PACKAGE):
            known[folder] = read(folder, *arguments)
        return known[folder]

    fingerprints._contents = contents


def _keep_plutoprint(scratch):
    """One engine serves every build in our own templates, from a folder that outlasts them."""
    make = tasks._fitter.__wrapped__
    lasting = cache(make)

    def fitter(style, folder):
        if engine_for(style) == "weasyprint":
            return make(style, folder)
        if not style.templates:
            return lasting(style, scratch)
        # A test has planted CSS, and may go on to change it.
        stylesheet._rules.cache_clear()
        return make(style, folder)

    tasks._fitter = cache(fitter)


def _keep_weasyprint():
    """Each build has an engine of its own, but they share our fonts and our parsed stylesheets."""
    load_fonts, parse, parsed = cache(weasy.FontConfiguration), weasy.CSS, {}

    def fonts():
        # WeasyPrint makes this folder for the first @font-face, which no later test may inherit.
        if load_fonts()._folder:
            load_fonts.cache_clear()
        return load_fonts()

    def css(base_url, **options):
        if not base_url.startswith(f"{bundled.TEMPLATES.as_uri()}/"):
            return parse(base_url=base_url, **options)
        if base_url not in parsed:
            parsed[base_url] = parse(base_url=base_url, **options)
        return parsed[base_url]

    weasy.FontConfiguration, weasy.CSS = fonts, css


def _in_folder(folder, work, *arguments):
    os.chdir(folder)
    return work(*arguments)


def _end_build():
    tasks._fitter.cache_clear()
