"""Runs kitgen beside its baselines, and prints the ratios: python benchmarks/run.py [PART…]

The parts are cards, baseline, scaling, starter, event and startup. It needs Linux, and Chromium on the PATH.
"""

import os
import shutil
import sys
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import workloads
from measuring import Measure, measure, median_seconds

KITGEN = (sys.executable, "-m", "kitgen")
CARDS = 900
_WEASYPRINT = "import sys, weasyprint; weasyprint.HTML(sys.argv[1]).write_pdf(sys.argv[2])"
_CHROMIUM_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-pdf-tagging", "--no-pdf-header-footer", "--no-first-run"),
    *("--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
)


def shown(label: str, measured: Measure) -> Measure:
    print(f"{label:48}{measured}", flush=True)
    return measured


def judge(label: str, figure: float, target: float, at_least: bool = False) -> None:
    met = figure >= target if at_least else figure <= target
    wanted = f"{'at least' if at_least else 'at most'} {target:g}"
    print(f"  {label:46}{figure:7.2f}   {'met' if met else 'MISSED'} ({wanted})", flush=True)


class Benchmark:
    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch

    def _spell_cards(self, cards: int) -> Measure:
        tables = workloads.spell_tables(self._scratch / f"tables-{cards}", cards)
        options = ("--tables", tables, "--list", workloads.LIST, "-o", self._scratch / f"cards-{cards}")
        return shown(f"kitgen, {cards:,} cards", measure(*KITGEN, "spells", *options))

    @cached_property
    def _deck(self) -> Measure:
        return self._spell_cards(CARDS)

    @cached_property
    def _grid(self) -> Path:
        return workloads.grid_document(self._scratch / f"tables-{CARDS}", self._scratch / "grid.html")

    def _event(self, tables: int, label: str = "") -> Measure:
        recipe = workloads.event_recipe(self._scratch, tables)
        built = measure(*KITGEN, "build", recipe, "-o", self._scratch / f"event-{tables}")
        return shown(label or f"kitgen, an event of {tables} tables", built)

    def cards(self) -> None:
        ours, pdf = self._deck, self._scratch / f"cards-{CARDS}" / "spell-cards.pdf"
        judge("Memory, MB", ours.megabytes, 300)
        judge("PDF, MB", pdf.stat().st_size / 1e6, 3)
        if browser := shutil.which("chromium"):
            files = (
                f"--user-data-dir={self._scratch}/profile",
                f"--print-to-pdf={self._scratch}/chromium.pdf",
            )
            theirs = shown(
                "Chromium, the grid", measure(browser, *_CHROMIUM_FLAGS, *files, self._grid.as_uri())
            )
            judge("kitgen / Chromium", ours.seconds / theirs.seconds, 2)
        else:
            print("Chromium is not on the PATH, so it was not measured.")

    def baseline(self) -> None:
        ours = self._deck
        plain = measure(sys.executable, "-c", _WEASYPRINT, self._grid, self._scratch / "weasyprint.pdf")
        judge("WeasyPrint / kitgen", shown("WeasyPrint, the grid", plain).seconds / ours.seconds, 10, True)

    def scaling(self) -> None:
        self._tenfold(self._deck, self._spell_cards(10 * CARDS))
        self._tenfold(self._event(2), self._event(20))

    def _tenfold(self, small: Measure, large: Measure) -> None:
        judge("Time for ten times the work", large.seconds / small.seconds, 11)
        judge("Memory for ten times the work", large.megabytes / small.megabytes, 2)

    def starter(self) -> None:
        page = self._scratch / "page.html"
        page.write_text("<h1>One page</h1><p>Of plain text.</p>")
        plain = median_seconds(sys.executable, "-c", _WEASYPRINT, page, self._scratch / "page.pdf")
        print(f"{'WeasyPrint, one page':48}{plain:7.2f} s")
        ours = measure(*KITGEN, "build", "--seed", "benchmark", "-o", self._scratch / "starter")
        judge("Starter kit / one page", shown("kitgen, the starter kit", ours).seconds / plain, 12)

    def event(self) -> None:
        first = self._event(10)
        character = min((self._scratch / "event-10" / "table-3" / "characters").iterdir())
        character.write_text(character.read_text("utf-8").replace("\nname: ", "\nname: Old "), "utf-8")
        again = self._event(10, "kitgen, again with one character renamed")
        judge("Second build, % of the first", 100 * again.seconds / first.seconds, 15)

    def startup(self) -> None:
        importing = median_seconds(sys.executable, "-c", "import weasyprint")
        print(f"{'Importing WeasyPrint':48}{importing:7.2f} s")
        for command in ("party --json", "party --json --system glog", "roll 3d6", "roll names", "--help"):
            judge(f"{command} / that import", median_seconds(*KITGEN, *command.split()) / importing, 1)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder))
        for part in sys.argv[1:] or ("cards", "baseline", "scaling", "starter", "event", "startup"):
            getattr(benchmark, part)()
