"""Each engine meets the same checks, and no template can reach outside its folder."""

import logging
import re

import pytest

from kitgen.problems import KitgenError

only_weasyprint = pytest.mark.parametrize("engine", ["weasyprint"])
"""For what only a user's own template can do."""


def refusal(page, html, **data):
    with pytest.raises(KitgenError) as raised:
        page(html, **data)
    return str(raised.value)


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ('<p style="font-size:7pt">Tiny</p>', '"Tiny" is set at 7 pt, below the floor of 8 pt.'),
        (
            '<p class="label" style="font-size:5pt">Tiny</p>',
            '"Tiny" is set at 5 pt, below the floor of 6 pt.',
        ),
        (
            '<p style="margin-left:-30pt">Edge of the page</p>',
            '"Edge of the page" is closer than 18 pt to the edge, or off the page.',
        ),
        (
            '<p style="width:20pt;white-space:nowrap;overflow:hidden">Too wide</p>',
            '"Too wide" overflows its box.',
        ),
        ('<p style="height:12pt">One<br>Two</p>', '"Two" overflows its box.'),
        ('<div style="width:20pt"><p style="width:90pt">Too wide</p></div>', '"Too wide" overflows its box.'),
        ('<p>One<span style="margin-left:-14pt">Two</span></p>', '"Two" is printed over "One".'),
        ('<p>One</p><p style="margin-top:-10pt">Two</p>', '"Two" is printed over "One".'),
    ],
)
def test_a_fault_names_its_file_page_and_item(page, html, cause):
    assert refusal(page, html) == f'mine.pdf, page 1, "Robin": {cause}'


@pytest.mark.parametrize(
    "box", ["width:20pt;white-space:nowrap", "width:0;white-space:nowrap", "height:0", "height:2pt"]
)
def test_text_that_leaves_its_box_on_a_card_is_named(page, box):
    html = f'<p>Fine</p><p style="{box};margin-bottom:30pt">Too large</p><p>Fine</p>'

    assert refusal(page, html, form="cards") == 'mine.pdf, card 1, "Robin": "Too large" overflows its box.'


@pytest.mark.parametrize(
    "html",
    [
        '<p style="height:12pt;overflow:hidden">One<br>Gone</p>',
        '<p>One</p><p style="margin-left:-30pt">Gone</p>',
        '<p>One</p><p style="position:relative;left:900pt">Gone</p>',
        '<p>One</p><p style="position:relative;top:-900pt">Gone</p>',
    ],
)
def test_text_that_is_clipped_or_off_the_page_is_named(page, html):
    assert re.match(r'mine.pdf, page 1, "Robin": .*"[Gg]one"', refusal(page, html))


@only_weasyprint
def test_text_that_a_box_discards_is_lost(page):
    assert refusal(page, '<p style="max-lines:1;continue:discard">One<br>Gone</p>') == (
        'mine.pdf, page 1, "Robin": Some text does not fit its box and would be lost, from "gone".'
    )


def test_text_in_a_margin_is_checked_too(page):
    css = '@page { @top-center { content: "Tiny"; font-size: 5pt; vertical-align: bottom } }'

    assert refusal(page, "<p>Text</p>", css=css).endswith('"Tiny" is set at 5 pt, below the floor of 6 pt.')


def test_too_many_pages_says_how_much_is_over(page):
    assert refusal(page, '<p>One</p><p style="break-before:page">Two more words</p>') == (
        'mine.pdf, page 2, "Robin": It must fit 1 page, but is 1 page (about 3 words) over even at 10 pt.'
    )


def test_text_that_css_hides_on_purpose_is_not_lost(page):
    assert page('<p>Shown</p><p style="display:none">Hidden</p>').text == "Shown"


@pytest.mark.parametrize("level", [logging.WARNING, logging.CRITICAL])
def test_a_missing_glyph_is_named_with_its_cure_at_any_logging_level(page, level, caplog, new_workers):
    caplog.set_level(level)

    assert refusal(page, "<p>{{ name }}</p>", name="Mu 木") == (
        'mine.pdf, page 1, "Robin": No font has "木" (U+6728 CJK UNIFIED IDEOGRAPH-6728). '
        "Put a font that has it in a folder, and name that folder with --fonts."
    )


def test_a_missing_glyph_in_a_margin_is_named(page):
    css = '@page { @top-center { content: "木" } }'

    assert 'No font has "木"' in refusal(page, "<p>Text</p>", css=css)


@only_weasyprint
def test_bad_css_fails_at_any_logging_level(page, caplog, new_workers):
    caplog.set_level(logging.CRITICAL)

    assert "Ignored `colour:red`" in refusal(page, '<p style="colour:red">Text</p>')


@only_weasyprint
def test_a_users_template_can_extend_ours(page):
    html = '{% import "kitgen/parts/parts.html" as parts %}{{ parts.entry("Name", "text") }}'

    assert page(html).text == "Name. text"


@only_weasyprint
def test_a_copy_of_our_css_finds_the_stylesheets_and_fonts_beside_ours(page):
    css = """@import "../parts/page.css";
    @font-face { font-family: Typed; src: url(../../fonts/special-elite/SpecialElite-Regular.ttf) }"""

    assert page('<p style="font-family:Typed">Text</p>', css=css).text == "Text"


@only_weasyprint
def test_a_page_cannot_attach_a_file_from_outside_its_folder(page, tmp_path):
    (tmp_path / "secret.txt").write_text("secret")

    assert "so it was not read" in refusal(page, '<link rel="attachment" href="../secret.txt">Text')


@pytest.mark.parametrize(
    "html",
    [
        '<link rel="stylesheet" href="../secret.css">Text',
        '<link rel="stylesheet" href="link.css">Text',
        '<img src="{{ secret }}">Text',
        '<svg width="9" height="9"><image href="{{ secret }}" width="9" height="9"/></svg>Text',
        '<style>@import "{{ secret }}";</style>Text',
    ],
)
def test_a_page_cannot_read_outside_its_folder(page, html, tmp_path, templates):
    secret = tmp_path / "secret.css"
    secret.write_text("p { color: red }")
    (templates / "link.css").symlink_to(secret)

    assert "is outside the template folders, so it was not read" in refusal(
        page, html, secret=secret.as_uri()
    )


def test_a_page_cannot_open_a_connection(page):
    import socket

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        message = refusal(page, f'<img src="http://127.0.0.1:{server.getsockname()[1]}/a.png">Text')
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "so it was not read" in message


@only_weasyprint
@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ('{% include "../secret.txt" %}', 'There is no template "../secret.txt" in the template folders'),
        ('{% include "link.html" %}', 'There is no template "link.html" in the template folders'),
        ("{{ ''.__class__.__mro__ }}", "access to attribute '__class__' of 'str' object is unsafe"),
        ("{{ 9 ** 9 ** 9 }}", "This use of ** gives too large a result"),
        ("{{ 'a' * 10000000000 }}", "This use of * gives too large a result"),
        ("{{ nmae }}", "'nmae' is undefined"),
    ],
)
def test_a_template_cannot_run_code_or_include_outside_files(page, html, cause, tmp_path, templates):
    (tmp_path / "secret.txt").write_text("secret")
    (templates / "link.html").symlink_to(tmp_path / "secret.txt")

    assert refusal(page, f"Text\n{html}").endswith(f"mine.html, line 2: This template failed: {cause}.")


@only_weasyprint
def test_a_template_that_never_ends_is_stopped(page, monkeypatch):
    monkeypatch.setattr("kitgen.render.templates.LONGEST_RUN", 0.2)
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"

    assert refusal(page, loops).endswith("This template failed: It ran for more than 0.2 seconds.")


@only_weasyprint
def test_a_template_with_bad_syntax_names_its_line(page):
    assert refusal(page, "Text\n{% if %}").endswith(
        "mine.html, line 2: This template cannot be read: "
        "Expected an expression, got 'end of statement block'."
    )


@pytest.mark.parametrize("ending", ["[dice] is", "11–20 is"])
def test_a_line_that_just_fits_before_a_marked_word_is_not_cut_short(page, ending):
    html = '{% for step in range(20) %}<p style="width:{{ 95 + step }}pt">{{ text|tokens }}</p>{% endfor %}'

    words = page(html, text=f"first, and then some more {ending}").pages[0].words

    assert [word.left > words[0].right for word in words if word.text == "and"] == [True] * 20
