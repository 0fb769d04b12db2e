"""Fills the braces of reference text with figures and cells from the game's other tables."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from kitgen.dice import looks_like_dice
from kitgen.problems import error
from kitgen.rules import formula
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.rules.table import Table
from kitgen.words import signed
from kitgen.world.row_filters import chosen_rows

Texts = Mapping[str, str]

_OPTIONAL = re.compile(r"<([^<>]*\{[^<>]*)>")
_WHOLE = re.compile(r"[+−-]?[0-9]{1,9}")
_AMOUNT = re.compile(r"[0-9]{1,9}(/[1-9][0-9]{0,3}|\.[0-9]{1,9})?")
_FRACTIONS = {"1/2": "½", "1/3": "⅓", "1/4": "¼"}


@lru_cache(maxsize=1024)
def _identifier(name: str) -> str:
    return re.sub(r"\W+", "_", name.strip().casefold())


def _typeset(cell: str) -> str:
    """A cell as it is printed: true minus signs, dashes and fractions."""
    if _WHOLE.fullmatch(cell):
        return cell if cell[0] in "+0−" else f"{int(cell):,}".replace("-", "−")
    if re.fullmatch(r"\d+-\d+", cell):
        return cell.replace("-", "–")
    return _FRACTIONS.get(cell, re.sub(r"(?<=\d) x (?=\d)", " × ", re.sub(r"(?<=[dwW]\d)-(?=\d)", "−", cell)))


class Placeholders:
    """Knows each of the game's `constants` and `reference/figures` by its name: `{save_target}`."""

    def __init__(self, rules: Rulebook) -> None:
        self._rules = rules
        self._figures = {_identifier(row.name): row.get("value") for row in rules["constants"]}
        self._figures |= {_identifier(row.name): self._looked_up(row) for row in rules["reference/figures"]}

    def _looked_up(self, figure: Row) -> str:
        """Empty if a house rule has removed the row."""
        rows = chosen_rows(self._rules.named_in(figure, "table"), figure)
        return rows[0].get(figure.get("column", "value")) if rows else ""

    def cell(self, row: Row, column: str) -> str:
        """One of the reference's own cells."""
        with row.blaming(column):
            return self.text(row.get(column))

    def text(self, written: str, **given: str) -> str:
        return self._filled(written, self._figures | given)

    def of_row(self, patterns: list[str], table: Table, row: Row, number: int) -> list[str]:
        """Patterns filled from another table's row. Each `<…>` in them stands or falls alone."""
        texts = self._figures | {"row_number": str(number)}
        texts |= dict.fromkeys(
            map(_identifier, [*table.labels, *_columns_named(" ".join(patterns), texts)]), ""
        )
        texts |= {_identifier(column): self._borrowed(cell) for column, cell in row.cells.items()}
        return [
            "".join(self._filled(part, texts) for part in _OPTIONAL.split(pattern)).strip(" ,;")
            for pattern in patterns
        ]

    def _filled(self, written: str, texts: Texts) -> str:
        """Nothing at all if a figure or cell that it quotes is empty, since the rest would mislead."""
        fields = {field: self._field(field, texts) for field in formula.BRACES.findall(written)}
        return formula.BRACES.sub(lambda found: fields[found[1]], written) if all(fields.values()) else ""

    def _borrowed(self, cell: str) -> str:
        """Another table's braces are its own affair, unless they name one of our figures."""
        return formula.BRACES.sub(lambda found: self._figures.get(found[1], found[0]), cell)

    def _field(self, field: str, texts: Texts) -> str:
        wanted, _, form = (part.strip() for part in field.partition("|"))
        value = _value(wanted, texts)
        if form.startswith("or "):
            return _typeset(value or _value(form.removeprefix("or "), texts))
        if not value or not form:
            return _typeset(value)
        if "=" in form:
            name, _, given = (part.strip() for part in form.partition("="))
            return _typeset(_value(value, {**texts, name: _value(given, texts)}))
        if asked := re.fullmatch(r"has (\S+) (.+)", form):
            return asked[2] if asked[1] in map(str.strip, value.split(";")) else ""
        if form.startswith("then "):
            return form.removeprefix("then ")
        match form:
            case "labels":
                return ", ".join(line.partition(": ")[0] for line in value.splitlines())
            case "signed":
                return signed(int(value.replace("−", "-"))) if _WHOLE.fullmatch(value) else value
            case "list" | "slashed":
                return (", " if form == "list" else "/").join(part.strip() for part in value.split(";"))
            case "coins":
                return self._in_coins(Fraction(value)) if _AMOUNT.fullmatch(value) else value
        raise error(f'"{form}" is not a way to show a cell.', hint="Try signed, list or coins.")

    def _in_coins(self, price: Fraction) -> str:
        """In the largest everyday coin that needs no change."""
        coins = [row for row in self._rules["coins"] if row.flag("change") and row.number("value") > 0]
        for coin in sorted(coins, key=lambda row: -row.number("value")):
            if (number := price / coin.number("value")).denominator == 1:
                return f"{int(number):,}\u00a0{coin.name}" if number else "free"
        return f"{float(price):g}"


def _columns_named(pattern: str, figures: Texts) -> list[str]:
    """A user's table that replaces ours need not have all of our columns."""
    named = (field.partition("|")[0].strip() for field in formula.BRACES.findall(pattern))
    return [name for name in named if name.isidentifier() and name not in figures]


def _value(wanted: str, texts: Texts) -> str:
    """A cell or figure by name, or a formula of them; empty if any that it needs is."""
    if wanted in texts:
        return texts[wanted]
    if looks_like_dice(wanted):
        return wanted
    if any(texts.get(name) == "" for name in re.findall(r"\w+", wanted)):
        return ""
    numbers = {name: int(text.replace("−", "-")) for name, text in texts.items() if _WHOLE.fullmatch(text)}
    return str(formula.evaluate(wanted, numbers))
