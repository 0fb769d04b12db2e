"""Reads back the drawing commands that PlutoPrint wrote for a page.

They come from cairo, in a narrow dialect: measured from the top left corner, and in groups that each
have one clip. Matching that dialect is many times quicker than parsing PDF at large.
"""

import re
from functools import lru_cache
from math import inf
from typing import NamedTuple

from kitgen.render.page_geometry import Rect

_OUTLINE_WIDTH = 0.75
_FIRST_OUTLINE_COLOUR = 0x010000
NEAR = 0.05

GROUP = "Q q\n"
CLIP = re.compile(r"([-\d.]+) ([-\d.]+) ([-\d.]+) ([-\d.]+) re W n\n")
_OUTLINE = re.compile(
    r"(0\.0(?:0392157|0784314|117647) [\d.]+ [\d.]+) rg (?:(/a\d+ gs\n)|)((?:[-\d. \nmlchre]++f\*?\n)+)"
)
_IDLE = re.compile(r"(?:/a\d+ gs\n)?")
_NUMBER = re.compile(r"-?[\d.]+")
_OUTER_RECTANGLE = re.compile(r"\*?\s*(\S+) (\S+) m\s+(\S+) \2 l\s+\3 (\S+) l\s+\1 \4 l\s+h")


class Group(NamedTuple):
    clip: Rect | None
    commands: str
    """Without the clip."""


class PageStream(NamedTuple):
    """A page's commands, with the outlines taken out of them."""

    flow: Rect
    groups: list[Group]
    boxes: list[tuple[int, Rect]]
    """Each with the number that it was outlined by. One that goes on to another page is not cut short."""


def outline(number: int) -> str:
    """The CSS by which a box can be found again. An outline takes no room, and is removed afterwards."""
    return f"outline:1px solid #{_FIRST_OUTLINE_COLOUR + number:06x}"


def read_stream(stream: str, flow: Rect) -> PageStream:
    groups: list[Group] = []
    boxes = []
    for commands in stream.split(GROUP):
        clip = None
        if found := CLIP.match(commands):
            clip, commands = _clip(found[0]), commands[found.end() :]
        commands, *outlines = _OUTLINE.split(commands)
        for at in range(0, len(outlines), 4):
            colour, state, paths, following = outlines[at : at + 4]
            commands += (state or "") + following
            for path in paths.split("f")[:-1]:
                if _shows(rect := _outlined(path), clip or flow):
                    boxes.append((_number_of(colour), rect))
        if not groups or not _IDLE.fullmatch(commands):
            groups.append(Group(clip, commands))
    return PageStream(flow, groups, boxes)


@lru_cache(maxsize=2048)
def _clip(command: str) -> Rect:
    left, top, width, height = map(float, command.split()[:4])
    return Rect(left, top, left + width, top + height)


@lru_cache(maxsize=2048)
def _number_of(colour: str) -> int:
    red, green, blue = (round(float(part) * 255) for part in colour.split())
    return (red << 16 | green << 8 | blue) - _FIRST_OUTLINE_COLOUR


@lru_cache(maxsize=1024)
def _outlined(path: str) -> Rect:
    corners = _OUTER_RECTANGLE.match(path)
    numbers = list(map(float, corners.groups() if corners else _NUMBER.findall(path)))
    if "re" in path and not corners:
        numbers[2:] = numbers[0] + numbers[2], numbers[1] + numbers[3]
    xs, ys = numbers[::2], numbers[1::2]
    inset = _OUTLINE_WIDTH
    return Rect(min(xs) + inset, min(ys) + inset, max(xs) - inset, max(ys) - inset)


def _shows(box: Rect, clip: Rect) -> bool:
    """The outline of a box on the next page or column just reaches this one."""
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
