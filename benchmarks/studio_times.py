"""Times the studio in a real browser, from an edit or a click until the new page is on the screen."""

import csv
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

import kitgen
from kitgen.card import Card
from tests.studio_app.studio import Studio, open_browser

_WARM_UPS = 2
_PAUSE = 700
"""In milliseconds, for the work of the last step to end."""
_ZINE_PAGES = 16
_CARDS_A_SHEET = 9
_SHOWN = """const shown = (test) => new Promise(function look(done) {
  requestAnimationFrame(() => (test([...document.querySelectorAll("#pages img")]) ? done() : look(done)));
});"""
_EDIT = """async ([selector, value, word]) => { SHOWN
  const field = document.querySelector(selector);
  const start = performance.now();
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  await shown((images) => images.some((each) => each.complete && each.dataset.words.includes(word)));
  return performance.now() - start;
}""".replace("SHOWN", _SHOWN)
_FIRST_SHEET = """async (cards) => { SHOWN
  await shown((images) => images.filter((each) => each.complete).length >= cards);
  return performance.now();
}""".replace("SHOWN", _SHOWN)
_SCROLL = """async () => {
  const times = [];
  while (times.length < 240) {
    document.getElementById("pages").scrollTop += 40;
    times.push(await new Promise(requestAnimationFrame));
  }
  return times;
}"""


def studio_times(
    folder: Path, cards: Sequence[Card], edits: int, decks: int
) -> Iterator[tuple[str, float, float]]:
    """Each kind of work, its milliseconds and its target."""
    kitgen.party(size=4, level=3, seed="benchmark", output=folder / "party").write()
    with Studio(folder) as studio, sync_playwright() as playwright:
        studio.request("/start", _rows(folder, cards[:_CARDS_A_SHEET]), part="cards", name="few.csv")
        for number in range(decks):
            studio.request("/start", _rows(folder, cards), part="cards", name=f"deck-{number}.csv")
        studio.request("/start", _zine(cards).encode(), part="zines", name="zine.md")
        page = open_browser(playwright, ["chromium"]).new_page(viewport={"width": 1440, "height": 900})
        page.goto(studio.address)
        page.goto(studio.url(kit="party", edit="1"))
        yield "An edit of a sheet", _edit_time(page, "#edit-name", " ", edits), 300
        page.goto(studio.url(kit="few"))
        yield "An edit of a card", _edit_time(page, "#text", ".", edits), 300
        page.goto(studio.url(kit="zine"))
        yield f"An edit of a zine of {_ZINE_PAGES} pages", _edit_time(page, "#text", ".", edits), 300
        times = [_opening_time(page, studio.url(kit=f"deck-{number}")) for number in range(decks)]
        yield f"The first nine of {len(cards)} cards", median(times), 1000
        frames = sorted(later - earlier for earlier, later in pairwise(page.evaluate(_SCROLL)))
        yield "A frame while they scroll, 95th percentile", frames[len(frames) * 95 // 100], 34


def _opening_time(page: Page, address: str) -> float:
    page.wait_for_timeout(_PAUSE)
    page.goto(address)
    return page.evaluate(_FIRST_SHEET, _CARDS_A_SHEET)


def _edit_time(page: Page, selector: str, before: str, edits: int) -> float:
    """Each edit puts a new word before the first space or full stop."""
    page.wait_for_selector("#pages img")
    head, found, tail = page.input_value(selector).partition(before)
    times = []
    for number in range(_WARM_UPS + edits):
        page.wait_for_timeout(_PAUSE)
        word = f"edit{number}x"
        times.append(page.evaluate(_EDIT, [selector, f"{head} {word}{found}{tail}", word]))
    return median(times[_WARM_UPS:])


def _text(card: Card) -> str:
    return " ".join(each.text for each in card.paragraphs)


def _rows(folder: Path, cards: Sequence[Card]) -> bytes:
    with (folder / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("Name", "Text"), *((card.title, _text(card)) for card in cards)])
    return (folder / "rows.csv").read_bytes()


def _zine(cards: Sequence[Card]) -> str:
    """A booklet with five spells on each page."""
    entries = [f"## {card.title}\n\n{_text(card)[:240]}\n" for card in cards]
    pages = ("\n".join(entries[5 * page : 5 * page + 5]) for page in range(_ZINE_PAGES))
    return "---\nfold: booklet\n---\n" + "\n---\n\n".join(pages)
