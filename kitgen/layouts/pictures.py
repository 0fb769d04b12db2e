"""Turns the name of one of our pictures, or a user's file, into something that a template can place."""

import re
from base64 import b64encode
from dataclasses import replace
from pathlib import Path

from kitgen.art.named.names import PICTURES, picture_named
from kitgen.immutable import immutable
from kitgen.paths import is_inside
from kitgen.press.sizes import Size
from kitgen.problems import KitgenError, Place, Problem, error
from kitgen.words import suggestion

_FILE = re.compile(r".*\.[A-Za-z]\w{1,3}", re.DOTALL)


@immutable
class Art:
    """Which artist draws a picture, and from what seed; or else a user's own pixels."""

    kind: str
    seed: str
    source: str = ""
    """A user's picture, written again by us, as a `data:` address."""
    aspect: float = 1
    """Its width over its height."""


def is_file_name(written: str) -> bool:
    return bool(_FILE.fullmatch(written))


def find_picture(written: str, folder: Path, place: Place | None = None) -> str | Path:
    """The name of our picture that is meant, or the path of a file, which must lie in the folder."""
    if not is_file_name(written):
        if name := picture_named(written):
            return name
        hint = f"{suggestion(written, PICTURES)} For a file, give its ending, such as .png."
        raise error(f'kitgen has no picture called "{written}".', place, hint.strip())
    path = folder / written.replace("\\", "/")
    hint = f"Put the picture in {folder.resolve()}, and name it from there."
    try:
        if not is_inside(folder, path):
            raise error(f'The picture "{written}" is outside the folder of this file.', place, hint)
        if path.is_file():
            return path.resolve()
    except OSError:
        hint = "Check the file's name, and its permissions."
    raise error(f'There is no picture "{written}".', place, hint)


def placeable(
    picture: str | Path, room: Size, warnings: list[Problem], place: Place | None = None, seed: str = ""
) -> Art:
    """For the macro in parts/pictures.html. `room` is the largest that a file will print, in points."""
    if isinstance(picture, str):
        return Art("emblem", f"{picture}/{seed}")
    from kitgen.press.picture_files import WantedPicture
    from kitgen.press.picture_store import prepared

    def named(problem: Problem) -> Problem:
        return replace(problem, place=place, cause=f"{picture.name}: {problem.cause}") if place else problem

    try:
        ready = prepared(WantedPicture(picture, room))
    except KitgenError as failure:
        raise KitgenError(*map(named, failure.problems)) from None
    warnings += map(named, ready.warnings)
    source = f"data:{ready.mime};base64,{b64encode(ready.data).decode()}"
    # A template that knows nothing of files draws a sigil in its place.
    return Art("sigil", seed, source, ready.width_px / ready.height_px)
