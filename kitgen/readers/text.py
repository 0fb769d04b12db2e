"""A file's bytes, and those bytes as text."""

import re
from pathlib import Path
from stat import S_ISDIR, S_ISREG

from kitgen.problems import Place, error
from kitgen.readers.limits import LARGEST_FILE, MEGABYTE

_USUAL_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_GARBLED = 0.7
"""Cyrillic or Chinese bytes also decode as cp1252, but score above this as nonsense."""
_DOCUMENTS = (".doc", ".docx", ".odt", ".pdf", ".rtf")
_RESAVE = "Save it as UTF-8, or name its encoding with --encoding."
_FENCED = re.compile(r"(\s*+)```\w*+[ \t]*+(\n.*\n)```\s*+", re.DOTALL)


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            kind = "folder" if S_ISDIR(status.st_mode) else "pipe or a device"
            raise error(f"This is a {kind}, not a file.", place)
        if status.st_size > LARGEST_FILE:
            cause = f"This file is larger than {LARGEST_FILE // MEGABYTE} MB, which is the limit."
            raise error(cause, place, "Split it up.")
        return path.read_bytes()
    except (FileNotFoundError, ValueError):
        raise error("There is no such file.", place, "Check its spelling.") from None
    except OSError as failure:
        raise error(f"This file cannot be read: {failure.strerror}.", place) from None


def read_text(path: Path, encoding: str | None = None) -> str:
    """With no byte-order mark, and with every line ended by a line feed."""
    content, file = read_bytes(path), str(path)
    if path.suffix.lower() in _DOCUMENTS:
        raise error(
            "This kind of document cannot be read.", Place(file), "Save it as Markdown or plain text."
        )
    text = _decoded(content, encoding, file) if encoding else _detected(content, file)
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        place = Place(file, text.count("\n", 0, text.index("\0")) + 1)
        raise error("This file holds a zero byte, so it is not plain text.", place, _RESAVE)
    return text


def unfenced(text: str) -> str:
    """Without the code fence that comes with text copied from a chat. Lines keep their numbers."""
    found = _FENCED.fullmatch(text)
    return found[1] + found[2] if found and "\n```" not in found[2] else text


def _detected(content: bytes, file: str) -> str:
    # Slow to import, and our own tables name their encoding.
    from charset_normalizer import from_bytes

    # Its own ranking can take a short table full of signs such as ½ and × for garbled text.
    matches = from_bytes(content, cp_isolation=_USUAL_ENCODINGS, preemptive_behaviour=False, threshold=100)
    best = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if best is None or (best.encoding == "cp1252" and best.chaos > _GARBLED):
        raise error("This file is not text in UTF-8, UTF-16 or cp1252.", Place(file), _RESAVE)
    return str(best)


def _decoded(content: bytes, encoding: str, file: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as failure:
        place = Place(file, content.count(b"\n", 0, failure.start) + 1)
        raise error(f"This file is not in the encoding {encoding}.", place, _RESAVE) from None
    except (LookupError, ValueError):
        hint = "Name one such as utf-8, cp1250, cp1251 or mac-roman."
        raise error(f'There is no encoding called "{encoding}".', hint=hint) from None
