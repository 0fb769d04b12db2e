"""Invents short seeds that can be read aloud and typed again."""

from secrets import choice, randbelow

_ONSETS = (
    *("b", "br", "d", "dr", "f", "g", "gl", "h", "k", "l"),
    *("m", "n", "p", "r", "s", "st", "t", "th", "v", "z"),
)
_VOWELS = ("a", "e", "i", "o", "u")
_ENDINGS = ("l", "m", "n", "r", "s", "th", "x", "ld", "rn", "sk")


def invent_seed() -> str:
    syllables = "".join(choice(_ONSETS) + choice(_VOWELS) for _ in range(2))
    return f"{syllables}{choice(_ENDINGS)}{randbelow(90) + 10}"
