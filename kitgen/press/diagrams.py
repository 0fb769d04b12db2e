"""Step diagrams of cutting and folding, as SVG to set inline in a web page."""

from kitgen import bundled

KINDS = ("cards", "mini-zine", "booklet", "tent")


def diagram(kind: str) -> str:
    """One of `KINDS`. The SVG has no ids, classes or links, so any number can share a page."""
    return (bundled.TEMPLATES / "parts" / f"diagram-{kind}.svg").read_text(encoding="utf-8")
