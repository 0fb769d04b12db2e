"""Makes a kit's PDFs, and says how to print them."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZipFile

from kitgen.commands import make
from kitgen.commands.result import Kit
from kitgen.immutable import immutable
from kitgen.kit.builds import new_build
from kitgen.kit.recipe import from_options
from kitgen.output import index
from kitgen.output.index import HowTo, how_to
from kitgen.output.manifest import Manifest, read_manifest
from kitgen.output.print_order import Batch, batches
from kitgen.output.records import Output
from kitgen.paths import inside
from kitgen.problems import Problem
from kitgen.studio_app.changes import recipe_with
from kitgen.studio_app.open_kit import OpenKit


@immutable
class PrintPage:
    merged: list[Output]
    """A convention's print order."""
    batches: list[Batch]
    others: list[Output]
    how_to: list[HowTo]


def print_page(kit: OpenKit) -> PrintPage:
    files = outputs(kit)
    batched = batches(files)
    merged = [each for each in files if each.use == "order"]
    listed = {*merged, *(part for batch in batched for part in batch.parts)}
    return PrintPage(merged, batched, [each for each in files if each not in listed], how_to(files))


def outputs(kit: OpenKit) -> list[Output]:
    return (read_manifest(kit.folder) or Manifest()).files


def make_pdfs(kit: OpenKit, with_calibration: bool) -> Sequence[Problem]:
    """Does what `kitgen print` does, and gives its warnings."""

    def progress(stage: str, done: int, total: int) -> None:
        kit.progress = stage, done, total

    if with_calibration:
        paper = recipe_with(kit, "paper").get("paper")
        options = from_options({"calibration": True, "paper": paper, "output": kit.folder})
        printed = Kit([new_build("calibrate", options)])
    else:
        printed = make.from_saved([kit.folder], from_options({}))
    try:
        printed.write(progress=progress)
    finally:
        kit.progress = None
    return printed.warnings


def zipped(kit: OpenKit) -> bytes:
    """Every file that was made, with the page that says how to print them."""
    written = BytesIO()
    with ZipFile(written, "w", strict_timestamps=False) as archive:
        for name in [index.NAME, *(path for output in outputs(kit) for path in output.paths)]:
            if (path := inside(kit.folder, name)).is_file():
                archive.write(path, path.resolve().relative_to(kit.folder).as_posix())
    return written.getvalue()
