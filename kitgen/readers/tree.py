"""YAML as nested dicts, lists and text, with the line of every value."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kitgen.problems import Place
from kitgen.readers.text import read_text

Keys = tuple[str | int, ...]


@dataclass(frozen=True)
class Tree:
    file: str
    value: Any
    lines: dict[Keys, int]

    def place(self, *keys: str | int) -> Place:
        """Where a value stands, or else the nearest thing that holds it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Place(self.file, self.lines.get(keys))


def read_tree(path: Path, encoding: str | None = None) -> Tree:
    return parse_tree(read_text(path, encoding), str(path))


def parse_tree(text: str, file: str) -> Tree:
    lines: dict[Keys, int] = {}

    def plain(node: yaml.Node, keys: Keys) -> Any:
        if keys:
            lines[keys] = node.start_mark.line + 1
        if isinstance(node, yaml.MappingNode):
            return {key.value: plain(value, (*keys, key.value)) for key, value in node.value}
        if isinstance(node, yaml.SequenceNode):
            return [plain(item, (*keys, index)) for index, item in enumerate(node.value)]
        return node.value

    return Tree(file, plain(yaml.compose(text, yaml.CBaseLoader), ()), lines)
