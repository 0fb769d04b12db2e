"""YAML and JSON as nested dicts, lists and text, with the line of every value."""

import json
import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from kitgen.immutable import immutable
from kitgen.problems import KitgenError, Place, Problem, error, raise_any
from kitgen.readers.limits import DEEPEST_NESTING, LARGEST_FILE, MOST_VALUES, too_many
from kitgen.readers.text import read_text, unfenced

Keys = tuple[str | int, ...]

_QUOTE_IT = 'Put quotes round text that holds ": " or starts with a sign such as {, [, * or !.'
_PASTED_SPACES = re.compile(r"^[-\xa0 ]++(?:[\w. -]{1,60}:\xa0)?|^[\w. -]{1,60}:\xa0", re.MULTILINE)
"""A web page's no-break spaces, where YAML needs real ones."""
_NUMBER_SIGN = re.compile(r" #[^\s#]")
_YAML_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_NEXT_OBJECT = re.compile(r"(?<=\})(?=[ \t]*+\n\s*+\{)")
_DECODER = json.JSONDecoder(strict=False)
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')


@immutable
class Tree:
    file: str
    value: Any
    """None, if the file is empty."""
    lines: dict[Keys, int]
    warnings: list[Problem] = field(default_factory=list)

    def place(self, *keys: str | int) -> Place:
        """Where a value stands, or else the nearest thing that holds it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return Place(self.file, self.lines.get(keys))


def read_tree(path: Path, encoding: str | None = None) -> Tree:
    return parse_data(read_text(path, encoding), path)


def parse_data(text: str, path: Path) -> Tree:
    parse = parse_json if path.suffix.lower() in (".json", ".jsonl", ".db") else parse_tree
    return parse(unfenced(text), str(path))


def texts_in(value: Any) -> list[str]:
    """Every text that a value holds, however deep."""
    if isinstance(value, str):
        return [value]
    inner = value.values() if isinstance(value, dict) else value
    return [text for each in inner for text in texts_in(each)]


def parse_tree(text: str, file: str) -> Tree:
    """Built from the parser's events, because its own composer overflows the stack on deep nesting."""
    builder = _Builder(file)
    if "\xa0" in text:
        text = _PASTED_SPACES.sub(lambda spaces: spaces[0].replace("\xa0", " "), text)
    lines = _YAML_LINE_END.split(text) if _NUMBER_SIGN.search(text) else []
    warnings: list[Problem] = []
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            builder.take(event)
            if lines and type(event) is yaml.ScalarEvent:
                warnings += _cut_short(event, lines, file)
    except yaml.MarkedYAMLError as failure:
        raise _bad_yaml(failure, text, file) from None
    except yaml.reader.ReaderError as failure:
        place = Place(file, text.count("\n", 0, text.find(chr(failure.character))) + 1)
        raise error("This line holds a control character.", place, "Type the line again.") from None
    return replace(builder.tree(), warnings=warnings)


def _cut_short(event: Any, lines: list[str], file: str) -> list[Problem]:
    """A comment that people mean has a space after its sign, or stands well clear of the text."""
    end = event.end_mark
    rest = "".join(lines[end.line : end.line + 1])[end.column :]
    if event.style or not _NUMBER_SIGN.match(rest):
        return []
    cause = f'YAML reads "{rest.strip()}" as a comment, so it is left out.'
    return [Problem(cause, Place(file, end.line + 1), "Put quotes round the whole text.")]


def parse_json(text: str, file: str) -> Tree:
    """One object a line, as in Foundry's packs, is read as a list of them."""
    builder = _Builder(file)
    if text.lstrip().startswith("{") and text.lstrip().partition("\n")[0].rstrip().endswith("}"):
        listed, joins = _NEXT_OBJECT.subn(",", text)
        text = f"[{listed}]" if joins else text
    try:
        json.loads(text if text.strip() else "null", parse_int=str, strict=False)
    except json.JSONDecodeError as failure:
        hint = "Look for a missing quote or bracket, or a comma too many or too few."
        place = Place(file, failure.lineno, f"column {failure.colno}")
        raise error("This is not valid JSON.", place, hint) from None
    except RecursionError:
        raise _too_deep(Place(file)) from None
    # The library has checked the grammar, but keeps no lines and lets a repeated key win.
    line = 1
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token[0] == '"':
            builder.add(_DECODER.decode(token) if "\\" in token else token[1:-1], line)
        elif token in ("[", "{"):
            builder.open([] if token == "[" else {}, line)
        elif token in ("]", "}"):
            builder.close()
        elif token != "\n":
            builder.add("" if token == "null" else token, line)
        line += token.count("\n")
    return builder.tree()


def _bad_yaml(failure: yaml.MarkedYAMLError, text: str, file: str) -> KitgenError:
    if "nesting depth" in str(failure.problem):
        return _too_deep(Place(file))
    # An unclosed quote or bracket is found far below the line that opened it.
    is_unclosed = re.search("quoted|flow|simple key", failure.context or "")
    mark = failure.context_mark if is_unclosed else failure.problem_mark
    lines = text.rstrip("\n").split("\n")
    number = min(mark.line + 1 if mark else 1, len(lines))
    if re.match(r" *\t", lines[number - 1]):
        return error("This line is indented with a tab.", Place(file, number), "Indent YAML with spaces.")
    hint = f"Check the indentation. {_QUOTE_IT}"
    return error(f"This is not valid YAML: {failure.problem}.", Place(file, number), hint)


def _too_deep(place: Place) -> KitgenError:
    return too_many("file", DEEPEST_NESTING, "levels of nesting", place, "Flatten it.")


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end is still to come."""

    value: Any
    keys: Keys
    line: int
    anchor: str | None
    is_braced: bool
    key: str | None = None


class _Builder:
    def __init__(self, file: str) -> None:
        self._file = file
        self._root: Any = None
        self._open: list[_Open] = []
        self._lines: dict[Keys, int] = {}
        self._anchors: dict[str, Any] = {}
        self._problems: list[Problem] = []
        self._values = self._characters = 0

    def tree(self) -> Tree:
        raise_any(self._problems)
        return Tree(self._file, self._root, self._lines)

    def take(self, event: Any) -> None:
        kind, line = type(event), event.start_mark.line + 1
        if (tag := getattr(event, "tag", None)) and tag.startswith("!"):
            raise error(f'YAML takes "{tag}" for a tag.', Place(self._file, line), _QUOTE_IT)
        if kind is yaml.ScalarEvent:
            self.add(event.value, line, event.anchor)
        elif kind is yaml.MappingStartEvent:
            self.open({}, line, event.anchor, bool(event.flow_style))
        elif kind is yaml.SequenceStartEvent:
            self.open([], line, event.anchor)
        elif kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
            self.close()
        elif kind is yaml.AliasEvent:
            self._repeat(event.anchor, line)

    def open(self, empty: Any, line: int, anchor: str | None = None, is_braced: bool = False) -> None:
        if len(self._open) >= DEEPEST_NESTING:
            raise _too_deep(Place(self._file, line))
        keys: Keys = ()
        if self._open:
            holder = self._open[-1]
            keys = (*holder.keys, len(holder.value) if isinstance(holder.value, list) else holder.key or "")
        self._open.append(_Open(empty, keys, line, anchor, is_braced))

    def close(self) -> None:
        done = self._open.pop()
        value = done.value
        if done.is_braced and self._open and list(value.values()) == [""]:
            # An unquoted {2d6} or {names} is a roll, not a key with no value.
            value = "{" + next(iter(value)) + "}"
        elif isinstance(value, dict) and "<<" in value:
            value = self._merged(value, done.line)
        self.add(value, done.line, done.anchor)

    def add(self, value: Any, line: int, anchor: str | None = None) -> None:
        self._count(value, line)
        if anchor:
            self._anchors[anchor] = value
        if not self._open:
            if self._root and value:
                hint = 'Remove the "---" above it, or split the file.'
                raise error("A second YAML document starts here.", Place(self._file, line), hint)
            self._root = self._root or value
            return
        holder = self._open[-1]
        if isinstance(holder.value, list):
            self._lines[*holder.keys, len(holder.value)] = line
            holder.value.append(value)
        elif holder.key is not None:
            self._lines[*holder.keys, holder.key] = line
            holder.value[holder.key], holder.key = value, None
        elif isinstance(value, str) and not (holder.is_braced and value.startswith("{")):
            if value in holder.value:
                place = Place(self._file, line)
                self._problems.append(Problem(f'"{value}" is given twice.', place, "Remove or rename one."))
            holder.key = value
        else:
            raise error("YAML takes these brackets for a key.", Place(self._file, line), _QUOTE_IT)

    def _count(self, value: Any, line: int) -> None:
        self._values += 1
        self._characters += len(value)
        if self._values > MOST_VALUES:
            raise too_many("file", MOST_VALUES, "values", Place(self._file, line))
        if self._characters > LARGEST_FILE:
            raise too_many("file", LARGEST_FILE, "characters", Place(self._file, line), "Use fewer aliases.")

    def _repeat(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            cause = f'YAML takes "*{anchor}" for an alias, and there is no "&{anchor}" above it.'
            raise error(cause, Place(self._file, line), _QUOTE_IT)
        self.add(self._copied(self._anchors[anchor], len(self._open), line), line)

    def _copied(self, value: Any, depth: int, line: int) -> Any:
        """Counts as it goes, so that aliases of aliases cannot multiply past the limits."""
        self._count(value, line)
        if isinstance(value, str):
            return value
        if depth >= DEEPEST_NESTING:
            raise _too_deep(Place(self._file, line))
        if isinstance(value, list):
            return [self._copied(each, depth + 1, line) for each in value]
        return {key: self._copied(each, depth + 1, line) for key, each in value.items()}

    def _merged(self, mapping: dict[str, Any], line: int) -> dict[str, Any]:
        sources = mapping.pop("<<")
        for source in sources if isinstance(sources, list) else [sources]:
            if not isinstance(source, dict):
                raise error('"<<" can merge only a group of keys and values.', Place(self._file, line))
            mapping |= {key: value for key, value in source.items() if key not in mapping}
        return mapping
