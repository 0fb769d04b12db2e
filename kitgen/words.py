"""Matching the names that people type, and wording numbers and lists."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from kitgen.problems import Place, error

_MOST_CHOICES_SHOWN = 16
_LONGEST_SLUG = 60


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What is left of a name without case, spacing or punctuation: "Magic-User" matches "magic user"."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[^\w+]|_", "", folded) or folded.strip()


def slug(name: str, fallback: str = "untitled") -> str:
    """A name fit for a file on any system."""
    joined = "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))
    return joined[:_LONGEST_SLUG].strip("-") or fallback


def near_miss(name: str, known: Iterable[str]) -> str:
    """A hint that names the one known name that is spelt much like this; or nothing."""
    by_key = {name_key(each): each for each in known}
    near = get_close_matches(name_key(name), by_key, n=1, cutoff=0.7)
    return f'Did you mean "{by_key[near[0]]}"?' if near else ""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A hint for a name that matched nothing: the near miss, or else the choices."""
    choices = list({name_key(each): each for each in known}.values())
    if hint := near_miss(name, choices):
        return hint
    if len(choices) > _MOST_CHOICES_SHOWN:
        return f"The {len(choices)} choices include {listing(choices[:_MOST_CHOICES_SHOWN])}."
    return f"Choose from {listing(choices, 'or')}." if choices else ""


def match(name: str, known: Iterable[str], kind: str, place: Place | None = None) -> str:
    """The known name that `name` means. `kind` words the error: "There is no class called …"."""
    choices = list(known)
    for choice in choices:
        if name_key(choice) == name_key(name):
            return choice
    raise error(f'There is no {kind} called "{name}".', place, suggestion(name, choices))


def listing(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def count(number: float, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def signed(number: int) -> str:
    """A bonus as it is printed, with a true minus sign."""
    return f"{number:+d}".replace("-", "−")


def minutes(total: int) -> str:
    hours, rest = divmod(total, 60)
    parts = [count(hours, "hour") if hours else "", count(rest, "minute") if rest or not hours else ""]
    return " ".join(filter(None, parts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
