"""A cell's Markdown and HTML as one flat run of tags and words.

Referees type `1d6*10`, `- 2 to hit` and `<b>` and mean no markup, so those are escaped before parsing.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from html import unescape
from typing import TYPE_CHECKING

from kitgen.immutable import immutable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

TAG_NAMES = (
    "a|abbr|article|aside|b|big|blockquote|br|caption|center|cite|code|col|colgroup|dd|del|details|div|dl|dt|em|"
    "figcaption|figure|font|footer|h[1-6]|header|hr|i|img|ins|kbd|li|mark|ol|p|pre|s|section|small|span|strike|"
    "strong|sub|summary|sup|table|tbody|td|tfoot|th|thead|tr|u|ul"
)
_TAG = re.compile(rf"<(?P<end>/?)(?P<name>{TAG_NAMES})(?P<rest>[\s/][^<>]*+)?>", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\b(alt|start|title)=(?:"([^"]*)"|'([^']*)')""")
_ALWAYS_TAGS = ("br", "hr")
_END_IS_OPTIONAL = ("p", "li", "td", "th", "tr", "dd", "dt", "img", "col")
_TIMES = re.compile(
    r"(?<=[^\W_])\*(?=[^\W_])|(?<=\d)\*\*(?=\d)|(?<=[\w)\]])\*(?=[\d(\[])|(?<=[)\]])\*(?=\w)"
    r"|(?<=\d )\*(?=\d+\b(?!\*))"
)
_NO_ADDRESS = re.compile(r"(?<=\])\((?!\w+:|[./#<]|[^()\s]{0,300}\.[A-Za-z])")
_NO_BLOCK = re.compile(r"^ *(?=# (?:[a-z]|\w+:)|> ?[\d=]|\+ \d|[-+*] *$)", re.MULTILINE)
_SIGNED = re.compile(r"^ *(?=- \d)", re.MULTILINE)
_BULLET = re.compile(r"^ *- ", re.MULTILINE)
_DOT_BULLET = re.compile(r"^( *)• ", re.MULTILINE)


@immutable
class Tag:
    name: str
    opens: bool
    detail: str = ""
    """A list's first number, an item's marker as typed, or a rule's title."""
    is_html: bool = False


LINE_END = Tag("line-end", True)


def tokens(text: str) -> Iterator[Tag | str]:
    text, tags = _without_tags(text)
    text = _NO_ADDRESS.sub(r"\\(", _TIMES.sub(lambda stars: r"\*" * len(stars[0]), text))
    # The parser would search to the end from every comment that is never closed.
    closed, end, rest = text.rpartition("-->")
    text = closed + end + rest.replace("<!--", r"\<!--")
    if "\n" not in text:
        return _flat(_parser().parseInline(text), tags)
    text = _DOT_BULLET.sub(r"\1- ", _NO_BLOCK.sub(r"\\", text))
    if len(_BULLET.findall(text)) == 1:
        text = _SIGNED.sub(r"\\", text)
    return _flat(_parser().parse(text), tags)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"html": True})
    return parser.disable(["code", "lheading", "reference", "html_block", "autolink"])


def _without_tags(text: str) -> tuple[str, dict[str, Tag | str]]:
    """Puts a numbered stand-in for each well-formed tag, so that no attribute reaches the parser."""
    found = list(_TAG.finditer(text))
    starts: dict[str, list[int]] = defaultdict(list)
    paired: set[int] = set()
    for tag in found:
        waiting = starts[tag["name"].lower()]
        if not tag["end"]:
            waiting.append(tag.start())
        elif waiting:
            paired |= {waiting.pop(), tag.start()}
    uses = Counter(tag["name"].lower() for tag in found)
    tags: dict[str, Tag | str] = {}

    def stand_in(tag: re.Match[str]) -> str:
        name = tag["name"].lower()
        is_implied = name in _END_IS_OPTIONAL and (paired or uses[name] > 1)
        if not (tag.start() in paired or name in _ALWAYS_TAGS or is_implied):
            return tag[0]
        attribute = _ATTRIBUTE.search(tag["rest"] or "")
        detail = unescape(attribute[2] or attribute[3] or "") if attribute else ""
        key = f"<kitgen-{tag.start()}>"
        tags[key] = detail if name == "img" else Tag(name, not tag["end"], detail, is_html=True)
        return key

    return _TAG.sub(stand_in, text), tags


def _flat(parsed: Sequence["Token"], tags: dict[str, Tag | str]) -> Iterator[Tag | str]:
    for token in parsed:
        if token.children is not None or token.type == "image":
            yield from _flat(token.children or (), tags)
        elif token.type == "html_inline":
            yield "" if token.content.startswith("<!--") else tags.get(token.content, token.content)
        elif token.type in ("softbreak", "hardbreak"):
            yield LINE_END
        elif token.type in ("fence", "code_inline"):
            code = re.sub(r"<kitgen-\d+>", "", token.content).replace(r"\*", "*")
            for number, line in enumerate(code.split("\n")):
                yield from (LINE_END, line) if number else (line,)
        elif token.tag:
            yield Tag(token.tag, token.nesting >= 0, token.info + token.markup if token.tag == "li" else "")
        else:
            yield token.content
