import pytest

from kitgen.render.pieces import Item, Piece, Style, steps
from tests.printed import printed


@pytest.fixture(params=["plutoprint", "weasyprint"])
def engine(request):
    return request.param


@pytest.fixture
def page(tmp_path, engine, request):
    """Prints a template and its CSS. PlutoPrint is told that they are ours, so that faults can be planted."""
    if engine == "plutoprint":
        monkeypatch = request.getfixturevalue("monkeypatch")
        monkeypatch.setattr("kitgen.render.engine_choice.own_template", lambda style: None)
    folder = tmp_path / "templates"
    (folder / "sheets").mkdir(parents=True)

    def print_page(html, css="", pages=1, form="sheets", **data):
        (folder / "sheets" / "mine.html").write_text(html, "utf-8")
        (folder / "sheets" / "mine.css").write_text(css, "utf-8")
        item = Item("sheets/mine.html", data, "Robin", steps(10, pages=pages))
        piece = Piece("mine.pdf", "Mine", form, (item,))
        return printed(piece, tmp_path, style=Style(templates=(folder,), engine=engine))

    return print_page
