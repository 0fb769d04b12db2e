"""Times the way from an edited character to the picture of its sheet, in warm processes."""

import time
from pathlib import Path

import kitgen
from kitgen.kit.contents import lay_out
from kitgen.output.schedule import make
from kitgen.output.workers import workers

_WARM_UPS = 2


def preview_seconds(folder: Path, edits: int) -> list[float]:
    """Each edit renames the character. Its file is then read, and its sheet fitted, imposed and checked."""
    kitgen.party(size=1, level=3, seed="benchmark", output=folder / "kit").write()
    (character,) = (folder / "kit" / "characters").iterdir()
    saved, times = character.read_text("utf-8"), []
    with workers(1) as pool:
        for number in range(_WARM_UPS + edits):
            character.write_text(saved.replace("\nname: ", f"\nname: No. {number} "), "utf-8")
            start = time.perf_counter()
            (build,) = kitgen.open_kit(character, output=folder / "kit")._builds
            sheets = [piece for piece in lay_out(build) if piece.file == "characters.pdf"]
            make(sheets, build.setup, folder, folder, pool)
            times.append(time.perf_counter() - start)
    return times[_WARM_UPS:]
