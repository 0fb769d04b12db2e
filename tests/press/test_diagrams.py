from pathlib import Path
from xml.etree import ElementTree

import pytest

from kitgen.press.diagrams import KINDS, diagram

IMAGES = Path(__file__).parents[2] / "docs" / "images"


@pytest.mark.parametrize("kind", KINDS)
def test_a_diagram_is_labelled_and_can_share_a_page(kind):
    root = ElementTree.fromstring(diagram(kind))
    assert root.get("role") == "img"
    assert root.get("aria-label").startswith(("Cutting", "Folding", "Making"))
    assert not any({"id", "class", "href"} & set(element.attrib) for element in root.iter())


@pytest.mark.parametrize("kind", KINDS)
def test_the_docs_show_the_same_diagram(kind):
    assert (IMAGES / f"printing-{kind}.svg").read_text(encoding="utf-8") == diagram(kind)
