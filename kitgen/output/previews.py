"""Describes a written PDF for the index, and draws its preview."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from kitgen.output.records import Output
from kitgen.press.pdf import Printed

_PREVIEW_WIDTH = 420


def write_preview(output: Output, folder: Path) -> None:
    from kitgen.press import images

    images.write_preview(folder / output.path, folder / output.preview, _PREVIEW_WIDTH)


def described(output: Output, printed: Printed) -> Output:
    """The output with the press's figures, and its preview's name if it is for the user's own printer."""
    path = PurePosixPath(output.path)
    preview = path.parent / "previews" / f"{path.stem}.png"
    return replace(
        output,
        pages=printed.pages,
        sheets=printed.sheets,
        sides=printed.sides,
        flip=printed.flip,
        advice=printed.advice,
        preview=str(preview) if output.paper else "",
    )
