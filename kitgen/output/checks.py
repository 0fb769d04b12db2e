"""Preflights a written PDF. A long one is shared among the workers."""

from dataclasses import replace

from kitgen.output.records import Check, Checked
from kitgen.press.preflight import ink_in_margins, survey
from kitgen.press.sizes import MARGIN, PAPERS

_PAGES_A_CHECK = 8
"""PDFium keeps all that it has read until it closes the file."""


def check_pages(check: Check) -> Checked:
    output, path = check.output, check.folder / check.output.path
    paper, margin = (PAPERS[output.paper], MARGIN) if output.use == "print" else (None, 0)
    problems, pages = ([], check.pages) if check.pages else survey(path, output.path, paper, margin)
    shares = [pages[at : at + _PAGES_A_CHECK] for at in range(0, len(pages), _PAGES_A_CHECK)]
    if shares:
        problems += ink_in_margins(path, output.path, shares[0], margin)
    return Checked(problems, [replace(check, pages=each) for each in shares[1:]])
