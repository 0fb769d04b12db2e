"""The small formulas that table cells hold, such as `2 + (CON >= 15)`, alone or in braces within text."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, TemplateError, nodes
from jinja2.parser import Parser
from jinja2.sandbox import SandboxedEnvironment

from kitgen import words
from kitgen.problems import error

Names = Mapping[str, Any]

LARGEST_RESULT = 10**9
_FUNCTIONS: Names = {"min": min, "max": max, "count": words.count, "minutes": words.minutes}


@cache
def _compile(formula: str) -> tuple[Any, frozenset[str]]:
    environment = SandboxedEnvironment(undefined=StrictUndefined)
    try:
        tree = nodes.Output([Parser(environment, formula, state="variable").parse_expression()])
        compiled = environment.compile_expression(formula, undefined_to_none=False)
    except TemplateError:
        raise error(f'"{formula}" is not a formula.', hint="Write one such as 2 + (CON >= 15).") from None
    return compiled, frozenset(node.name for node in tree.find_all(nodes.Name)).difference(_FUNCTIONS)


def evaluate(formula: str, names: Names) -> int | float | str:
    if re.fullmatch(r"[+−-]?[0-9]{1,9}", formula):
        return int(formula.replace("−", "-"))
    compiled, used = _compile(formula)
    for name in sorted(used.difference(names)):
        raise error(
            f'The formula "{formula}" uses the unknown name "{name}".', hint=words.suggestion(name, names)
        )
    result: int | float | str = compiled({**_FUNCTIONS, **names})
    return result


def evaluate_integer(formula: str, names: Names) -> int:
    result = evaluate(formula, names)
    if isinstance(result, str) or result != int(result):
        raise error(f'The formula "{formula}" gives {result}, not a whole number.', hint="Divide with //.")
    return int(result)


def fill(text: str, names: Names) -> str:
    """Text with each `{formula}` worked out."""

    def worked(found: re.Match[str]) -> str:
        result = evaluate(found[1], names)
        return result if isinstance(result, str) else f"{result:,.10g}"

    return re.sub(r"(?<!\{)\{([^{}]+)\}(?!\})", worked, text)


def figures(text: str, names: Names | None) -> str:
    """Text with each `[[rule => {formula}]]` worked out, or left as its rule when there are no names."""
    return re.sub(
        r"\[\[(.+?)\s*=>\s*(.*?)\]\]",
        lambda found: found[1] if names is None else fill(found[2], names),
        text,
        flags=re.DOTALL,
    )
