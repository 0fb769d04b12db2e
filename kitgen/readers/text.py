"""A file's bytes, and those bytes as text."""

import logging
import re
from pathlib import Path
from stat import S_ISDIR, S_ISREG

from kitgen.problems import Place, error
from kitgen.readers.limits import LARGEST_FILE, MEGABYTE

_USUAL_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be", "cp1252")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pdf", ".rtf")
_RESAVE = "Save it as UTF-8, or name its encoding with --encoding."
_FENCED = re.compile(r"(\s*+)```(?!statblock)\w*+[ \t]*+(\n.*\n)```\s*+", re.DOTALL)

# It reports every empty file as one that it could not decode.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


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
    text = _decoded(content, encoding, file) if encoding else _detected(content, file)[0]
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        place = Place(file, text.count("\n", 0, text.index("\0")) + 1)
        raise error("This file holds a zero byte, so it is not plain text.", place, _RESAVE)
    return text


def unfenced(text: str) -> str:
    """Without the code fence that comes with text copied from a chat. Lines keep their numbers."""
    found = _FENCED.fullmatch(text)
    return found[1] + found[2] if found and "\n```" not in found[2] else text


def encoding_of(content: bytes, file: str) -> str:
    """The one in which `read_text` reads a file, if none is named."""
    return _detected(content, file)[1]


def _detected(content: bytes, file: str) -> tuple[str, str]:
    """The text and its encoding."""
    # Slow to import, and our own tables name their encoding.
    from bs4 import UnicodeDammit

    found = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"])
    if found.original_encoding not in _USUAL_ENCODINGS:
        raise error("This file is not text in UTF-8, UTF-16 or cp1252.", Place(file), _RESAVE)
    return found.unicode_markup or "", found.original_encoding


def _decoded(content: bytes, encoding: str, file: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as failure:
        place = Place(file, content.count(b"\n", 0, failure.start) + 1)
        raise error(f"This file is not in the encoding {encoding}.", place, _RESAVE) from None
    except (LookupError, ValueError):
        hint = "Name one such as utf-8, cp1250, cp1251 or mac-roman."
        raise error(f'There is no encoding called "{encoding}".', hint=hint) from None
