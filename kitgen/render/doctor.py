"""Says what this machine lacks for printing, and the line that installs it."""

import io
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from importlib import import_module

from kitgen.problems import error

_INSTALLERS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango harfbuzz",
    "pacman": "sudo pacman -S pango harfbuzz",
    "apk": "sudo apk add pango harfbuzz-subset",
    "zypper": "sudo zypper install pango libharfbuzz-subset0",
}
_ON_WINDOWS = (
    "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2; set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin)"
)


@dataclass(frozen=True)
class Finding:
    name: str
    found: bool
    required: bool
    purpose: str


def install_line() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return _ON_WINDOWS
    lines = (line for program, line in _INSTALLERS.items() if shutil.which(program))
    return next(lines, _INSTALLERS["apt-get"])


def _loads_pango() -> bool:
    # WeasyPrint prints its own advice when it fails to load.
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        try:
            import_module("weasyprint")
        except OSError:
            return False
    return True


def examine() -> list[Finding]:
    pango = _loads_pango()
    subsetter = pango and bool(import_module("weasyprint.text.ffi").harfbuzz_subset)
    return [
        Finding("Pango", pango, True, "sets the text of every PDF"),
        Finding("HarfBuzz subsetter", subsetter, False, "embeds fonts quickly"),
    ]


def require_weasyprint() -> None:
    if not _loads_pango():
        raise error(
            "kitgen needs Pango to make PDFs, and cannot load it.", hint=f"Install it with: {install_line()}"
        )
