"""Says what this machine lacks for printing, and the line that installs it."""

import io
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module, metadata

from kitgen.immutable import immutable
from kitgen.problems import error
from kitgen.render.engine_choice import has_plutoprint
from kitgen.render.pieces import EngineName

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


@immutable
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
        except (OSError, ImportError):
            return False
    return True


def examine() -> list[Finding]:
    pango = _loads_pango()
    subsetter = pango and bool(import_module("weasyprint.text.ffi").harfbuzz_subset)
    plutoprint = has_plutoprint()
    pages = "your own templates and CSS" if plutoprint else "every page on this machine"
    findings = [
        Finding("Pango", pango, not plutoprint, f"lets WeasyPrint set {pages}"),
        Finding("HarfBuzz subsetter", subsetter, False, "lets WeasyPrint embed fonts quickly"),
    ]
    # Where it has no wheel there is no line that installs it, so it is not called missing.
    if plutoprint:
        findings.append(Finding("PlutoPrint", True, False, "sets kitgen's own templates, and needs no Pango"))
    return findings


def require_weasyprint() -> None:
    if not _loads_pango():
        cause = "WeasyPrint needs Pango, and cannot load it."
        why = "Your own templates and CSS are always set with WeasyPrint. " if has_plutoprint() else ""
        raise error(cause, hint=f"{why}Install it with: {install_line()}")


def engine_versions(engine: EngineName) -> list[str]:
    """The versions of the engine and of the libraries under it."""
    if engine == "plutoprint":
        return [engine, *map(metadata.version, ("plutoprint", "lxml", "tinycss2", "cssselect2"))]
    require_weasyprint()
    libraries = import_module("weasyprint.text.ffi")
    native = libraries.pango.pango_version(), bool(libraries.harfbuzz_subset)
    return [engine, *map(metadata.version, ("weasyprint", "pydyf")), *map(str, native)]
