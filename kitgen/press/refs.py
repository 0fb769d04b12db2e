"""Points at laid-out pages without loading a PDF library."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class PageRef:
    """One page of a PDF, counting from 0."""

    path: Path
    index: int
    bookmark: str = ""
