"""The small formulas that table cells hold, such as `2 + (CON >= 15)`, alone or in braces within text.

Python parses a formula and this module works it out, so nothing but the arithmetic below can run.
"""

import ast
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise
from keyword import iskeyword
from typing import Any

from kitgen import words
from kitgen.immutable import immutable
from kitgen.problems import KitgenError, error

Names = Mapping[str, Any]

LONGEST_FORMULA = 300
LARGEST_RESULT = 10**9
BRACES = re.compile(r"(?<!\{)\{([^{}]+)\}(?!\})")
"""Doubled braces are always text."""

_WHOLE_NUMBER = re.compile(r"[+-]?([0-9]{1,9}|[1-9][0-9]{0,2}(,[0-9]{3}){1,2})")
_FIGURE = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])++)\]\]")
_SIGNS = str.maketrans({"−": "-", "–": "-", "×": "*", "≥": ">=", "≤": "<=", "\n": " "})
_DOT = "·"
"""Python takes it for a letter, so with it `class.hit_die` is parsed as one name."""
_NAME = re.compile(r"""('[^']*'|"[^"]*")|(?<![\w.])([^\W\d]\w*)(?:\.([^\W_]\w*))?""")
_GRAMMAR = ("and", "or", "not", "if", "else", "True", "False")


def _has(listed: object, wanted: object) -> bool:
    """Whether a list such as "Sword; Mace" holds a name, or any of another list."""
    ours, theirs = ({words.name_key(part) for part in str(each).split(";")} for each in (listed, wanted))
    return bool(ours & theirs - {""})


_FUNCTIONS: Names = {"min": min, "max": max, "count": words.count, "minutes": words.minutes, "has": _has}
_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_STRUCTURE = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.IfExp, ast.Name, ast.Load)


@immutable
class _Formula:
    tree: ast.expr
    names: tuple[str, ...]


@lru_cache(maxsize=4096)
def _parse(formula: str, dotted: bool = False) -> _Formula:
    if len(formula) > LONGEST_FORMULA:
        raise error(f"A formula can be at most {LONGEST_FORMULA} characters long.")
    if bracketed := re.fullmatch(r"\(\s*([\d.,]+)\s*\)", formula):
        # A spreadsheet's accounting format shows a negative number in brackets.
        raise error(f'The sign of "{formula}" is unclear.', hint=f"Write {bracketed[1]} or -{bracketed[1]}.")
    refusal = error(f'"{formula}" is not a number or a formula.', hint="Write one such as 2 + (CON >= 15).")
    try:
        with warnings.catch_warnings(action="error"):
            tree = ast.parse((_NAME.sub(_one_word, formula) if dotted else formula).strip(), mode="eval").body
    except (SyntaxError, ValueError):
        raise refusal from None
    nodes = list(ast.walk(tree))
    # An escape could spell a character that no file may hold.
    if "\\" in formula or not all(map(_is_allowed, nodes)):
        raise refusal
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = node.id.replace(_DOT, ".").removesuffix(".")
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return _Formula(
        tree, tuple(node.id for node in nodes if isinstance(node, ast.Name) and node not in called)
    )


def _one_word(found: re.Match[str]) -> str:
    quoted, name, column = found.groups()
    if quoted or (not column and (name in _GRAMMAR or not iskeyword(name))):
        return found[0]
    return f"{name}{_DOT}{column or ''}"


@lru_cache(maxsize=4096)
def dotted_names(formula: str) -> tuple[str, ...]:
    """The names in a formula of a game, in which `row.column` is one name."""
    written = _in_ascii(formula)
    return () if _WHOLE_NUMBER.fullmatch(written) else _parse(written, dotted=True).names


def _is_allowed(node: ast.AST) -> bool:
    match node:
        case ast.Constant(value=int() | float() | str()) | ast.List() | ast.Subscript(value=ast.List()):
            return True
        case ast.Call(func=ast.Name(id=name)):
            return name in _FUNCTIONS
    return isinstance(node, _STRUCTURE) or type(node) in _OPERATORS


def _value(node: ast.expr, names: Names) -> Any:
    value: Any
    match node:
        case ast.Constant():
            value = node.value
        case ast.Name():
            value = names[node.id]
        case ast.UnaryOp():
            value = _OPERATORS[type(node.op)](_value(node.operand, names))
        case ast.BinOp():
            # The unary plus refuses text, which could otherwise be multiplied until memory ran out.
            value = _OPERATORS[type(node.op)](+_value(node.left, names), +_value(node.right, names))
        case ast.BoolOp():
            for each in node.values:
                if bool(value := _value(each, names)) == isinstance(node.op, ast.Or):
                    break
        case ast.Compare():
            sides = pairwise(_value(each, names) for each in (node.left, *node.comparators))
            value = all(_OPERATORS[type(sign)](*pair) for sign, pair in zip(node.ops, sides, strict=True))
        case ast.IfExp():
            value = _value(node.body if _value(node.test, names) else node.orelse, names)
        case ast.Subscript(value=ast.List(elts=choices)):
            value = _value(dict(enumerate(choices))[_value(node.slice, names)], names)
        case ast.Call(func=ast.Name(id=name)):
            value = _FUNCTIONS[name](*(_value(each, names) for each in node.args))
            # The least of some cells is a number, though the cell itself was empty.
            value = value if isinstance(value, str) else +value
        case _:
            raise TypeError
    if isinstance(value, int | float) and not abs(value) <= LARGEST_RESULT:
        raise OverflowError
    return value


def _in_ascii(formula: str) -> str:
    """Printed signs as Python's, except within quotes."""
    return re.sub(r"""('[^']*'|"[^"]*")|[^'"]+""", lambda part: part[1] or part[0].translate(_SIGNS), formula)


def _known_name(name: str, names: Names) -> str | None:
    return name if name in names else next((each for each in names if each.lower() == name.lower()), None)


def evaluate(formula: str, names: Names, dotted: bool = False) -> int | float | str:
    written = formula if formula.isascii() and "\n" not in formula else _in_ascii(formula)
    if _WHOLE_NUMBER.fullmatch(written):
        return int(written.replace(",", ""))
    parsed, values = _parse(written, dotted), {}
    for name in parsed.names:
        if (known := _known_name(name, names)) is None and not names:
            raise error(f'"{formula}" is not a number.', hint="Write a whole number, such as 3.")
        if known is None:
            hint = words.suggestion(name, names)
            raise error(f'The formula "{formula}" uses the unknown name "{name}".', hint=hint)
        values[name] = names[known]
    try:
        result: int | float | str = _value(parsed.tree, values)
    except ZeroDivisionError:
        raise error(f'The formula "{formula}" divides by zero.') from None
    except OverflowError:
        hint = f"The limit is {LARGEST_RESULT:,}."
        raise error(f'The formula "{formula}" reaches too large a number.', hint=hint) from None
    except KeyError:
        hint = "The first in a list is number 0."
        raise error(f'The formula "{formula}" picks from beyond its list.', hint=hint) from None
    except (TypeError, ValueError):
        hint = "Do sums on numbers, not on text or lists."
        raise error(f'The formula "{formula}" cannot be worked out.', hint=hint) from None
    return int(result) if isinstance(result, bool) else result


def evaluate_integer(formula: str, names: Names) -> int:
    result = evaluate(formula, names)
    if isinstance(result, str) or result != int(result):
        hint = "Divide with //, which rounds down." if "/" in formula else ""
        raise error(f'"{formula}" does not give a whole number.', hint=hint)
    return int(result)


def fill(text: str, names: Names, lenient: bool = False) -> str:
    """Text with each `{formula}` worked out. If `lenient`, braces that hold other words stay as typed."""

    def worked(found: re.Match[str]) -> str:
        if lenient and not _is_meant_as_formula(found[1], names):
            return found[0]
        result = evaluate(found[1], names)
        return result if isinstance(result, str) else f"{result:,.10g}"

    return BRACES.sub(worked, text)


def _is_meant_as_formula(text: str, names: Names) -> bool:
    try:
        used = _parse(_in_ascii(text)).names
    except KitgenError:
        return False
    return any(_known_name(name, names) or get_close_matches(name, names, cutoff=0.8) for name in used)


def figures(text: str, names: Names | None) -> str:
    """Text with each `[[rule => {formula}]]` worked out, or left as its rule when there are no names."""

    def worked(found: re.Match[str]) -> str:
        rule, arrow, figure = found[1].partition("=>")
        if not arrow:
            return found[0]
        return rule.rstrip() if names is None else fill(figure.lstrip(), names)

    return _FIGURE.sub(worked, text)
