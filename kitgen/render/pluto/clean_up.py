"""Turns the drawing commands that PlutoPrint wrote for a page into those that we print."""

import re
from collections.abc import Mapping
from functools import lru_cache

from kitgen.render.page_geometry import Rect
from kitgen.render.pluto.page_stream import CLIP, GROUP, NEAR, Group, PageStream, baselines
from kitgen.render.pluto.page_text import SHOWN, TEXT_OBJECT, Line
from kitgen.render.pluto.pdf_fonts import PdfFont

_FAR = 1000
_MOVE = re.compile(r"\n([-\d. ]++T[md])(?=\n)")
_KERNS = r"(?:[-\d.]|\(\)|<>)*+"
_WHOLE_COMMAND = r"(?=\[|[^\]\n]*Tj\n)"
"""Cairo wraps a long array, whose last line may then hold one glyph."""
_LONE_GLYPH = re.compile(
    rf"\n(?=[\[(<]){_WHOLE_COMMAND}(\[?{_KERNS}(?:\( \)|\(\\240\)|<([0-9a-f]{{4}})>){_KERNS}\]?T[Jj])(?=\n)"
)
_HAIRLINE = re.compile(r"(\n|rg )([\d.]++ [\d.]++ (?:0\.\d++ [\d.]++|[\d.]++ 0\.\d++)) re f(?=\n)")
_PICTURE = re.compile(rf"q\n{CLIP.pattern}[-\d. ]+ cm\n(?:/a\d+ gs )?/x\d+ Do\nQ\n")


def cleaned(stream: PageStream) -> str:
    return GROUP.join([_cleaned(group, stream.flow) for group in stream.groups])


@lru_cache(maxsize=512)
def _cleaned(group: Group, flow: Rect) -> str:
    """A deck's rules and labels come again on card after card."""
    commands = _unclipped(group.commands, group.clip, flow) if group.clip else group.commands
    return _HAIRLINE.sub(_hairline, f"\n{commands}")[1:] if " re f\n" in commands else commands


def searchable(stream: str, fonts: Mapping[str, PdfFont]) -> str:
    """A space between small capitals or figures stands alone, and Chrome skips it unless it is stroked."""
    return _LONE_GLYPH.sub(lambda found: _stroked_if_space(found, fonts), stream)


def _hairline(found: re.Match[str]) -> str:
    """Screens thicken a plain rectangle to whole pixels, so this one gets a fifth corner."""
    return found[1] + _five_cornered(found[2])


@lru_cache(maxsize=512)
def _five_cornered(rectangle: str) -> str:
    left, top, width, height = map(float, rectangle.split())
    right, bottom = left + width, top + height
    corners = ((left + width / 2, top - 0.01), (right, top), (right, bottom), (left, bottom))
    return f"{left:g} {top:g} m {' '.join(f'{x:g} {y:g} l' for x, y in corners)} h f"


def _stroked_if_space(glyph: re.Match[str], fonts: Mapping[str, PdfFont]) -> str:
    if code := glyph[2]:
        end = glyph.string.rindex(" 1 Tf", 0, glyph.start())
        font = fonts[glyph.string[glyph.string.rindex("/", 0, end) + 1 : end]]
        if not font.letters[int(code, 16)].isspace():
            return glyph[0]
    return f"\n1 Tr {glyph[1]} 0 Tr"


def _unclipped(commands: str, clip: Rect, flow: Rect) -> str:
    """PlutoPrint clips a page to its margins, which would shave the letters that overhang them."""
    rest = TEXT_OBJECT.sub(lambda text: _without_strays(text[0], *baselines(clip, flow)), commands)
    if " Do\n" in rest:
        rest = _PICTURE.sub(lambda picture: _unless_beyond(picture, clip), rest)
    reach = [_FAR * (abs(side - margin) < NEAR) for side, margin in zip(clip, flow, strict=True)]
    # A rule or a tint that goes on to the next page must still stop at the foot of this one.
    if "\n" in TEXT_OBJECT.sub("", rest).replace(" gs\n", "").removesuffix("Q\n"):
        reach[1] = reach[3] = 0
    left, top = clip.left - reach[0], clip.top - reach[1]
    return (
        f"{left:g} {top:g} {clip.right + reach[2] - left:g} {clip.bottom + reach[3] - top:g} re W n\n{rest}"
    )


def _unless_beyond(picture: re.Match[str], clip: Rect) -> str:
    """One that opens the next page just touches this one, and Poppler would show a row of its pixels."""
    top, height = float(picture[2]), float(picture[4])
    return picture[0] if clip.top + NEAR - height < top < clip.bottom - NEAR else ""


def _without_strays(text: str, top: float, bottom: float) -> str:
    line = Line()
    for command in _MOVE.findall(text):
        line.move(command)
        if not top < line.y < bottom:
            break
    else:
        return text
    kept, line, at = [], Line(), 0
    for shown in SHOWN.finditer(text):
        commands = text[at : shown.start()]
        for command in _MOVE.findall(commands):
            line.move(command)
        kept += [commands, shown[0] if top < line.y < bottom else ""]
        at = shown.end()
    return "".join(kept) + text[at:]
