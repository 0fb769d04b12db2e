"""Markdown as kitgen reads it: no HTML, calls on the kit, and nothing that a referee types goes missing."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, lheading, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from kitgen.problems import Place, error

DEEPEST_NESTING = 16
"""A list inside a list counts twice."""

_BLOCK_CALL = re.compile(r"@(?!roll\()([a-z]+)\((.*)\)", re.IGNORECASE)
_INLINE_CALL = re.compile(
    r"(?<!\w)@(roll|spell|creature|table)\(((?:[^()\n]|\([^()\n]*\))*)\)", re.IGNORECASE
)
_TIMES = re.compile(r"(?<=\w)\*(?=\w)|(?<=\d)\*+(?=\d)")
_ADDRESS = re.compile(r"[/#:]|\.\w")
_INDENTED_BREAK = re.compile(r"^ {1,3}(?=-{3,}[ \t]*$)", re.MULTILINE)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Links are never followed, so this only keeps `[sum](halved)` from being taken for one."""
        return bool(_ADDRESS.search(url))


def parse(text: str, file: str) -> SyntaxTreeNode:
    parser = _Parser("js-default")
    parser.block.ruler.at("lheading", _underlined_heading)
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.before("heading", "call", _block_call, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.before("emphasis", "times", _times)
    parser.inline.ruler.before("emphasis", "call", _inline_call)
    tokens = parser.parse(_INDENTED_BREAK.sub("", text))
    for token in tokens:
        if token.map and token.level > DEEPEST_NESTING + 1:
            cause = f"Lists and quotes are nested more than {DEEPEST_NESTING // 2} deep here."
            raise error(cause, Place(file, token.map[0] + 1), "Indent less.")
    return SyntaxTreeNode(tokens)


def _underlined_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Only `===` underlines a heading: `---` is a page break."""
    if not lheading(state, start, end, silent):
        return False
    if state.tokens[-1].markup == "=":
        return True
    del state.tokens[-3:]
    state.line = start
    return False


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Notes each row's cells as typed, because the parser drops those that have no column."""
    if start + 1 < end and not getLine(state, start + 1).strip("- \t"):
        return False
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    for token in state.tokens[first:]:
        if token.type == "tr_open" and token.map:
            token.meta["cells"] = escapedSplit(getLine(state, token.map[0]).strip().removeprefix("|"))
    return True


def _block_call(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    call = _BLOCK_CALL.fullmatch(getLine(state, start).strip())
    if not call or state.is_code_block(start):
        return False
    if not silent:
        token = state.push("call", "", 0)
        token.info, token.content, token.map = call[1].lower(), call[2].strip(), [start, start + 1]
        state.line = start + 1
    return True


def _inline_call(state: StateInline, silent: bool) -> bool:
    call = _INLINE_CALL.match(state.src, state.pos, state.posMax)
    if not call:
        return False
    if not silent:
        token = state.push("call", "", 0)
        token.info, token.content = call[1].lower(), call[2].strip()
        token.meta["lines_down"] = state.src.count("\n", 0, state.pos)
    state.pos = call.end()
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """The star in `1d6*10` starts no italics."""
    stars = _TIMES.match(state.src, state.pos, state.posMax)
    if not stars:
        return False
    if not silent:
        state.pending += stars[0]
    state.pos = stars.end()
    return True
