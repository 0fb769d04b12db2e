"""What is taken out of PlutoPrint's pages before they are printed."""

import pytest

from kitgen.render.page_geometry import Rect
from kitgen.render.pluto.clean_up import cleaned
from kitgen.render.pluto.page_stream import read_stream


@pytest.mark.parametrize(("top", "is_kept"), [(545.5, False), (540, True), (-59, False)])
def test_a_picture_that_only_touches_the_page_is_left_out(top, is_kept):
    picture = f"q\n46 {top} 148 99 re W n\n148 0 0 -99 46 {top + 99} cm\n/a0 gs /x9 Do\nQ\n"
    stream = f"q\nQ q\n46 40 149 505.5 re W n\n{picture}Q\n"

    assert ("/x9 Do" in cleaned(read_stream(stream, Rect(38, 40, 382, 545.5)))) == is_kept
