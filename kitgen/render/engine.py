"""WeasyPrint, kept to our fonts and folders and made to report what it would only log."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname
from xml.etree.ElementTree import Element

from markupsafe import escape
from weasyprint import CSS, HTML
from weasyprint.css import get_all_computed_styles
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher

from kitgen import bundled
from kitgen.press.sizes import Size
from kitgen.readers.text import read_text
from kitgen.render.folders import stylesheet_paths, template_folders
from kitgen.render.pieces import Style
from kitgen.render.templates import Templates

Document = Any
"""WeasyPrint has no type annotations."""

_FONT_RULES = """<fontconfig>{folders}<cachedir>{cache}</cachedir>
<match><edit name="family" mode="append"><string>Alegreya Sans</string></edit></match></fontconfig>"""
_SLOW_SUBSETTING = "Using fontTools instead of HarfBuzz-Subset"
_SPACE_BEFORE_EMPHASIS = re.compile(r'(?<=[^\s>]) (<(?:b|i|em|strong|b class="token")>)')


class _Fetcher(URLFetcher):  # type: ignore[misc]
    """Serves `data:` addresses and real files inside the allowed folders, and records each refusal."""

    def __init__(self, folders: Sequence[Path], refusals: list[str]) -> None:
        super().__init__(allowed_protocols=("data", "file"))
        self._folders = [folder.resolve() for folder in folders]
        self._refusals = refusals

    def fetch(self, url: str, headers: Any = None) -> Any:
        address = urlsplit(url)
        if address.scheme == "data":
            return super().fetch(url, headers)
        path = Path(url2pathname(address.path)).resolve()
        if address.scheme == "file" and not address.netloc and any(map(path.is_relative_to, self._folders)):
            return super().fetch(path.as_uri(), headers)
        self._refusals.append(f"{url} is outside the template folders, so it was not read")
        raise PermissionError(url)


class _Recorder(logging.Handler):
    def __init__(self, messages: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._messages = messages

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        # The fetcher has already said why it refused, and slow subsetting is for `doctor` to mention.
        if "PermissionError" not in message and not message.startswith(_SLOW_SUBSETTING):
            self._messages.append(message)


@contextmanager
def _only_fonts_in(folders: Sequence[Path], scratch: Path) -> Iterator[None]:
    """Hides the machine's fonts, which would otherwise stand in for missing glyphs without a word."""
    rules = scratch.resolve() / f"fonts-{os.getpid()}.conf"
    listed = "".join(f"<dir>{escape(folder.resolve())}</dir>" for folder in folders)
    rules.write_text(_FONT_RULES.format(folders=listed, cache=escape(rules.with_suffix(""))), "utf-8")
    os.environ["FONTCONFIG_FILE"] = str(rules)
    try:
        yield
    finally:
        del os.environ["FONTCONFIG_FILE"]


class Engine:
    """One a worker process, which it has to itself."""

    def __init__(self, style: Style, scratch: Path) -> None:
        self.templates = Templates(style)
        self._style = style
        self._messages: list[str] = []
        self._stylesheets: dict[Path, Any] = {}
        fonts = [bundled.FONTS, *style.fonts, *(folder / "fonts" for folder in style.templates)]
        self._fetcher = _Fetcher([*template_folders(style), bundled.FONTS], self._messages)
        with _only_fonts_in(fonts, scratch):
            self._fonts = FontConfiguration()
        logging.getLogger("weasyprint").handlers = [_Recorder(self._messages)]
        # Embedded fonts carry a date.
        os.environ["SOURCE_DATE_EPOCH"] = "0"

    def parse(self, body: str, page: Size, type_size: float) -> Any:
        frame = f"@page {{ size: {page.width}pt {page.height}pt }} html {{ font-size: {type_size}pt }}"
        # WeasyPrint breaks after a line's first word if its text ends in a space that just overhangs.
        body = _SPACE_BEFORE_EMPHASIS.sub(r"\1 ", body)
        body = body.replace(' <span class="range">', '<span> </span><span class="range">')
        return HTML(
            string=f'<!doctype html><html lang="en"><style>{frame}</style><body>{body}',
            base_url=template_folders(self._style)[0].resolve().as_uri() + "/",
            url_fetcher=self._fetcher,
        )

    def lay_out(self, html: Any, template: str) -> Document:
        return html.render(font_config=self._fonts, stylesheets=self._css(template))

    def hidden(self, html: Any, template: str) -> set[Element]:
        """The elements that the CSS leaves out on purpose. Slow: ask only when text seems lost."""
        style_for = get_all_computed_styles(
            html, self._css(template), font_config=self._fonts, counter_style={}
        )
        styled = ((element, style_for(element)) for element in html.etree_element.iter())
        return {element for element, style in styled if style is not None and style["display"] == ("none",)}

    def take_messages(self) -> list[str]:
        messages = list(dict.fromkeys(self._messages))
        self._messages.clear()
        return messages

    def _css(self, template: str) -> list[Any]:
        paths = stylesheet_paths(self._style, template)
        for path in paths:
            if path not in self._stylesheets:
                before = len(self._messages)
                self._stylesheets[path] = CSS(
                    string=read_text(path),
                    base_url=path.as_uri(),
                    url_fetcher=self._fetcher,
                    font_config=self._fonts,
                )
                self._messages[before:] = [f"in {path}, {message}" for message in self._messages[before:]]
        return [self._stylesheets[path] for path in paths]
