"""Matching the names that people type, and wording numbers, lists, plurals and articles."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from kitgen.problems import Place, error

_MOST_CHOICES_SHOWN = 16
_LONGEST_SLUG = 60
_PLURALS = {r"(s|x|ch|sh)$": r"\1es", r"([^aeiou])y$": r"\1ies", r"lf$": "lves", r"\b([Mm])an$": r"\1en"}
_SINGULARS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """What is left of a name without case, spacing or punctuation: "Magic-User" matches "magic user"."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[^\w+]|_", "", folded) or folded.strip()


@lru_cache(maxsize=1024)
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
    choices, key = list(known), name_key(name)
    for choice in choices:
        if name_key(choice) == key:
            return choice
    raise error(f'There is no {kind} called "{name}".', place, suggestion(name, choices))


def listing(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def plural(noun: str) -> str:
    """The regular plural. A table gives an irregular one in a column of its own."""
    guesses = (re.sub(end, changed, noun) for end, changed in _PLURALS.items() if re.search(end, noun))
    return next(guesses, f"{noun}s")


def singulars(noun: str) -> list[str]:
    """All that a noun might be the plural of, to be looked up: only a list of names can tell which."""
    return [noun.removesuffix(end) + changed for end, changed in _SINGULARS if noun.endswith(end)]


def singular(noun: str) -> str:
    """The likeliest singular, where there is nothing to look it up in."""
    return next(iter(singulars(noun)), noun)


def count(number: float, noun: str, irregular_plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else irregular_plural or plural(noun)}"


def with_article(noun: str) -> str:
    return f"{'an' if noun.lower().startswith(tuple('aeiou')) else 'a'} {noun}"


def without_article(text: str) -> str:
    """Without "a" or "an" at its start."""
    return re.sub(r"(?i)^an?\s+", "", text)


def with_small_article(name: str) -> str:
    """A name such as "The Red Hand", as it stands within a sentence."""
    return re.sub(r"^(A|An|The)(?= )", lambda article: article[0].lower(), name)


def with_capital_articles(text: str) -> str:
    """For text put together from phrases, any of which may have come to start a sentence."""
    return re.sub(r"(?:(?<=[.!?] )|(?<=[.!?]” ))(the|an?)\b", lambda article: article[0].capitalize(), text)


def signed(number: int) -> str:
    """A bonus as it is printed, with a true minus sign."""
    return f"{number:+d}".replace("-", "−")


def minutes(total: int) -> str:
    hours, rest = divmod(total, 60)
    parts = [count(hours, "hour") if hours else "", count(rest, "minute") if rest or not hours else ""]
    return " ".join(filter(None, parts))


def as_lead(label: str) -> str:
    """A label as it leads a paragraph."""
    return label if label.endswith((".", ":", "!", "?")) else f"{label}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
