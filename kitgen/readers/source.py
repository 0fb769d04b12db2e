"""What every format is given: one file, in whichever shape it needs, and a way to warn about it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from kitgen.problems import Place, Problem
from kitgen.readers.cells import visible
from kitgen.readers.limits import MOST_LINES, too_many
from kitgen.readers.text import read_text, unfenced
from kitgen.readers.tree import Tree, parse_data


@dataclass
class Source:
    path: Path
    encoding: str | None = None
    headings: Collection[str] = ()
    """Words that are known to be headings, should they stand in a first row."""
    warnings: list[Problem] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    """Text that a format has understood and has no use for, such as comments. It is not missed."""
    wanted: str = ""
    """The table that the user has asked for, if any."""

    @property
    def file(self) -> str:
        return str(self.path)

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower() or ".txt"

    @cached_property
    def text(self) -> str:
        return read_text(self.path, self.encoding)

    @cached_property
    def lines(self) -> list[str]:
        lines = unfenced(visible(self.text)).split("\n")
        if len(lines) > MOST_LINES + 1:
            raise too_many("file", MOST_LINES, "lines", self.place())
        return lines

    @cached_property
    def tree(self) -> Tree:
        """The file as YAML or JSON."""
        return parse_data(self.text, self.path)

    def place(self, line: int | None = None) -> Place:
        return Place(self.file, line)

    def warn(self, cause: str, line: int | None = None, hint: str = "") -> None:
        self.warnings.append(Problem(cause, self.place(line), hint))

    def all_warnings(self) -> list[Problem]:
        of_tree = self.tree.warnings if "tree" in vars(self) else []
        return list(dict.fromkeys([*of_tree, *self.warnings]))

    @contextmanager
    def unwarned(self) -> Iterator[None]:
        """Forgets what the block warns of, and what it passes over."""
        warned, passed = len(self.warnings), len(self.passed_over)
        yield
        del self.warnings[warned:], self.passed_over[passed:]
