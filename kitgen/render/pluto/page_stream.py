"""Reads back the drawing commands that PlutoPrint wrote for a page.

They come from cairo, in a narrow dialect: measured from the top left corner, and in groups that each
have one clip. Matching that dialect is many times quicker than parsing PDF at large.
"""

import re
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

from kitgen.render.page_geometry import Rect

_OUTLINE_WIDTH = 0.75
_FIRST_MARKER_COLOUR = 0x010000
NEAR = 0.05

GROUP = "Q q\n"
CLIP = re.compile(r"([-\d.]+) ([-\d.]+) ([-\d.]+) ([-\d.]+) re W n\n")
_COLOUR = r"(0\.0(?:0392157|0784314|117647|156863|196078|235294) [\d.]++ [\d.]++) rg "
_MARKER = re.compile(rf"{_COLOUR}(?:(/a\d+ gs\n)|)((?:[-\d. \nmlchre]++f\*?\n)+)")
_LONE_MARKER = re.compile(rf"([-\d. ]++)re W n\n{_COLOUR}/a\d+ gs\n([-\d. \nmlhre]++)f\*?\n")
"""Most have a group to themselves, and are quicker to read whole."""
_LIKE_A_MARKER = re.compile(r"#0([1-6])(?=[0-9a-f]{4}\b)")
_IDLE = re.compile(r"(?:/a\d+ gs\n)?")
_NUMBER = re.compile(r"-?[\d.]+")
_OUTER_RECTANGLE = re.compile(r"\*?\s*(\S+) (\S+) m\s+(\S+) \2 l\s+\3 (\S+) l\s+\1 \4 l\s+h")


class Group(NamedTuple):
    clip: Rect | None
    commands: str
    """Without the clip."""


class PageStream(NamedTuple):
    """A page's commands, with the markers taken out of them."""

    flow: Rect
    groups: list[Group]
    boxes: list[tuple[int, Rect]]
    """Each with the number of its marker. One that goes on to another page is not cut short."""


def marker(number: int, is_filled: bool) -> str:
    """The CSS by which a box can be found again. A marker takes no room, and is removed afterwards.

    A fill is drawn in half an outline's time, but hides a real background and cannot show an empty box.
    """
    colour = _FIRST_MARKER_COLOUR + 2 * number + is_filled
    return f"{'background:' if is_filled else 'outline:1px solid '}#{colour:06x}"


def unlike_markers(style: str) -> str:
    """Gives a user's colour a touch less red or more, if it would be taken for a marker's."""
    return _LIKE_A_MARKER.sub(lambda found: "#00" if found[1] < "4" else "#07", style)


def read_stream(stream: str, flow: Rect) -> PageStream:
    groups: list[Group] = []
    markers = []
    for commands in stream.split(GROUP):
        if lone := _LONE_MARKER.fullmatch(commands):
            markers.append((lone[2], lone[3], _rect(lone[1])))
            continue
        clip = None
        if found := CLIP.match(commands):
            clip, commands = _rect(found[0]), commands[found.end() :]
        commands, *marked = _MARKER.split(commands)
        for at in range(0, len(marked), 4):
            colour, state, paths, following = marked[at : at + 4]
            commands += (state or "") + following
            markers += [(colour, path, clip or flow) for path in paths.split("f")[:-1]]
        if not groups or not _IDLE.fullmatch(commands):
            groups.append(Group(clip, commands))
    boxes = []
    for colour, path, reach in markers:
        number, inset = _meaning_of(colour)
        if _shows(rect := _marked(path, inset), reach):
            boxes.append((number, rect))
    return PageStream(flow, groups, boxes)


@lru_cache(maxsize=2048)
def _rect(command: str) -> Rect:
    left, top, width, height = map(float, command.split()[:4])
    return Rect(left, top, left + width, top + height)


@lru_cache(maxsize=4096)
def _meaning_of(colour: str) -> tuple[int, float]:
    """The box's number, and how far its marker reaches beyond it."""
    red, green, blue = map(_level, colour.split())
    number, is_filled = divmod((red << 16 | green << 8 | blue) - _FIRST_MARKER_COLOUR, 2)
    return number, 0 if is_filled else _OUTLINE_WIDTH


@cache
def _level(share: str) -> int:
    return round(float(share) * 255)


@lru_cache(maxsize=2048)
def _marked(path: str, inset: float) -> Rect:
    if not inset and path.endswith(" re "):
        return _rect(path)
    corners = _OUTER_RECTANGLE.match(path)
    numbers = list(map(float, corners.groups() if corners else _NUMBER.findall(path)))
    if "re" in path and not corners:
        numbers[2:] = numbers[0] + numbers[2], numbers[1] + numbers[3]
    xs, ys = numbers[::2], numbers[1::2]
    return Rect(min(xs) + inset, min(ys) + inset, max(xs) - inset, max(ys) - inset)


def _shows(box: Rect, clip: Rect) -> bool:
    """The marker of a box on the next page or column just reaches this one."""
    if box.bottom - box.top < NEAR:
        return clip.top - NEAR < box.top < clip.bottom - NEAR
    return box.top < clip.bottom - NEAR and box.bottom > clip.top + NEAR


def baselines(clip: Rect | None, flow: Rect) -> tuple[float, float]:
    """The highest and lowest that are this page's or column's. Of other lines, only tails or accents show."""
    if clip is None:
        return -inf, inf
    # Cairo narrows a clip to the whole points round the ink, and the ink of a dash misses its baseline.
    top = flow.top if clip.top.is_integer() else clip.top
    bottom = flow.bottom if round(clip.bottom, 3).is_integer() else clip.bottom
    return top, bottom + NEAR
