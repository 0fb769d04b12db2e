"""The tasks that workers are given. Each imports its heavy libraries there, so the parent stays small."""

import gc
import json
import sys
from functools import cache
from importlib import import_module, metadata
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.output.fingerprints import fingerprint, surroundings
from kitgen.output.print_order import Batch, Merge
from kitgen.output.records import Check, Checked, Output, Pressed
from kitgen.output.rendered import RenderedPiece
from kitgen.output.setup import Setup
from kitgen.phrases import in_language
from kitgen.press.refs import ShopImage
from kitgen.render.doctor import engine_versions, require_weasyprint
from kitgen.render.engine_choice import engine_for
from kitgen.render.engine_faults import engine_faults
from kitgen.render.memory import release_free_memory
from kitgen.render.pieces import Chunk, Proof, Style

if TYPE_CHECKING:
    from kitgen.render.fitting import Fitter

_LIBRARIES = ("fonttools", "jinja2", "pikepdf", "reportlab", "pillow", "pypdfium2")


def load(style: Style) -> None:
    """Only a head start: each task imports what it needs, and reports whatever is missing."""
    if engine_for(style) == "plutoprint":
        import_module("kitgen.render.pluto.engine")
    else:
        require_weasyprint()
    import_module("kitgen.render.chunks")


def circumstances(setup: Setup, output: Path) -> str:
    """A digest of all that every piece depends on."""
    return fingerprint(versions(setup.style), surroundings(setup, output))


def versions(style: Style) -> str:
    """The versions of all that sets or writes a page. Says how to get the engine, if it cannot load."""
    found = [metadata.version(library) for library in _LIBRARIES]
    return json.dumps([found, sys.version, engine_versions(engine_for(style))])


def typeset(chunk: Chunk) -> tuple[list[Proof], list[str]]:
    fitter = _fitter(chunk.style, chunk.target.parent)
    from kitgen.render.chunks import set_chunk

    # Layout makes boxes by the hundred thousand; collecting among them as they come is wasted time.
    gc.disable()
    try:
        with engine_faults(chunk.style, chunk.items[0].template), in_language(chunk.language):
            return set_chunk(fitter, chunk)
    finally:
        gc.enable()
        # All that the chunk made is still in the youngest generation.
        gc.collect(0)


def press(rendered: RenderedPiece) -> Pressed:
    from kitgen.output.impose import Press

    with in_language(rendered.piece.language):
        pressed = Press(rendered).print()
    release_free_memory(len(rendered.fronts))
    return pressed


def draw_for_shop(images: list[ShopImage]) -> None:
    from kitgen.press.shop import write_shop_images

    write_shop_images(images)


def load_previews(_: object) -> None:
    """For a worker that has nothing to do while another imposes."""
    import_module("kitgen.press.images")


def check(task: Check) -> Checked:
    from kitgen.output.checks import check_pages

    return check_pages(task)


def preview(folder: Path, output: Output) -> None:
    from kitgen.output.previews import write_preview

    write_preview(output, folder)


def merge(task: Merge) -> list[Output]:
    from kitgen.output.merged_files import merge_batch

    return merge_batch(task)


def ticket(event: str, setup: Setup, folder: Path, batches: list[Batch]) -> Output:
    from kitgen.output.job_ticket import write_job_ticket

    return write_job_ticket(batches, event, setup, folder)


@cache
def _fitter(style: Style, scratch: Path) -> "Fitter":
    from kitgen.render.fitting import Fitter

    if engine_for(style) == "plutoprint":
        from kitgen.render.pluto.engine import PlutoEngine

        fitter = Fitter(PlutoEngine(style, scratch), style)
    else:
        require_weasyprint()
        from kitgen.render.weasy.engine import WeasyEngine

        fitter = Fitter(WeasyEngine(style, scratch), style)
    gc.freeze()
    return fitter
