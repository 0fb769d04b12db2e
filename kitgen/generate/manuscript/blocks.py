"""Turns parsed Markdown into plain blocks, gathering every problem on the way."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from kitgen.generate.manuscript.calls import Calls
from kitgen.generate.manuscript.model import text_of
from kitgen.generate.manuscript.pictures import picture
from kitgen.problems import Place, Problem, error, gathering, placed
from kitgen.systems.protocol import Data
from kitgen.words import count

_MARKS = {"strong": "bold", "em": "italic", "s": "struck", "code_inline": "code"}
_BREAKS = {"softbreak": " ", "hardbreak": "\n"}
_BREAK_IN_CELL = re.compile(r"<br\s*/?>", re.IGNORECASE)


class BlockReader:
    def __init__(self, path: Path, calls: Calls) -> None:
        self.problems: list[Problem] = []
        self._path = path
        self._calls = calls

    def pages(self, root: SyntaxTreeNode) -> list[list[Data]]:
        runs = groupby(root.children, lambda node: node.type == "hr" and node.markup.startswith("-"))
        pages = [self._blocks(list(nodes)) for is_break, nodes in runs if not is_break]
        return [page for page in pages if page]

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> list[Data]:
        blocks: list[Data] = []
        for node in nodes:
            with gathering(self.problems), placed(self._place(node)):
                blocks += self._block(node)
        return blocks

    def _place(self, node: SyntaxTreeNode) -> Place:
        lines_down = node.meta.get("lines_down", 0)
        while not node.map and node.parent:
            node = node.parent
        return Place(str(self._path), node.map[0] + 1 + lines_down if node.map else None)

    def _block(self, node: SyntaxTreeNode) -> list[Data]:
        match node.type:
            case "paragraph":
                return list(self._paragraph(node))
            case "heading":
                spans = self._spans(node)
                return [{"kind": "heading", "level": int(node.tag[1]), "spans": spans}] if spans else []
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                items = [self._blocks(item.children) for item in node.children]
                return [{"kind": "list", "start": start, "items": items}]
            case "blockquote":
                return [{"kind": "quote", "blocks": self._blocks(node.children)}]
            case "fence" | "code_block":
                return [{"kind": "code", "text": node.content.rstrip("\n").expandtabs(4)}]
            case "table":
                return [self._table(node)]
            case "call":
                return [self._calls.block(node.info, node.content)]
            case _:
                return [{"kind": "ornament"}]

    def _paragraph(self, node: SyntaxTreeNode) -> Iterator[Data]:
        """A picture is a block of its own, wherever in a paragraph it stands."""
        for is_picture, run in groupby(self._inline(node, ()), lambda piece: "kind" in piece):
            if is_picture:
                yield from run
            elif text_of(spans := _joined(list(run))).strip():
                yield {"kind": "paragraph", "spans": spans}

    def _spans(self, node: SyntaxTreeNode) -> list[Data]:
        pieces = list(self._inline(node, ()))
        if any("kind" in piece for piece in pieces):
            hint = "Give it a line of its own."
            raise error("A picture cannot go in a heading or a table.", self._place(node), hint)
        return _joined(pieces)

    def _inline(self, parent: SyntaxTreeNode, marks: tuple[str, ...]) -> Iterator[Data]:
        for node in parent.children:
            inner = (*marks, _MARKS[node.type]) if node.type in _MARKS else marks
            if node.type in ("image", "call"):
                with gathering(self.problems), placed(self._place(node)):
                    yield self._picture(node) if node.type == "image" else _span(self._rolled(node), marks)
            elif node.children or node.type == "inline":
                yield from self._inline(node, inner)
            else:
                yield _span(_BREAKS.get(node.type, node.content), inner)

    def _picture(self, node: SyntaxTreeNode) -> Data:
        caption = str(node.attrs.get("title", "")) or node.content
        return picture(self._path, unquote(str(node.attrs["src"])), caption, self._place(node))

    def _rolled(self, node: SyntaxTreeNode) -> str:
        if node.info != "roll":
            raise error(f"@{node.info}({node.content}) must have a line to itself.")
        return self._calls.roll(node.content)

    def _table(self, node: SyntaxTreeNode) -> Data:
        lines = [line for part in node.children for line in part.children]
        columns = len(lines[0].children)
        for line in lines:
            if extra := [cell.strip() for cell in line.meta["cells"][columns:] if cell.strip()]:
                cause = f'The table has {count(columns, "column")}, so there is no place for "{extra[0]}".'
                hint = r"Add a column, or write \| for a bar inside a cell."
                self.problems.append(Problem(cause, self._place(line), hint))
        head, *rows = ([self._cell(cell) for cell in line.children] for line in lines)
        align = [str(cell.attrs.get("style", "")).removeprefix("text-align:") for cell in lines[0].children]
        return {"kind": "table", "title": "", "head": head if any(head) else [], "rows": rows, "align": align}

    def _cell(self, node: SyntaxTreeNode) -> list[Data]:
        return [span | {"text": _BREAK_IN_CELL.sub("\n", span["text"])} for span in self._spans(node)]


def _span(text: str, marks: Sequence[str]) -> Data:
    return {"text": text, "marks": sorted(set(marks))}


def _joined(spans: Sequence[Data]) -> list[Data]:
    runs = groupby((span for span in spans if span["text"]), lambda span: span["marks"])
    return [_span(text_of(list(run)), marks) for marks, run in runs]
