"""Finds and fills templates. Anyone's template may be used, so none can run code or leave its folder."""

import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from string import Template
from typing import Any
from zlib import crc32

import jinja2
from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemBytecodeCache,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from kitgen import bundled, words
from kitgen.phrases import say
from kitgen.problems import KitgenError, Place, error
from kitgen.readers.text import read_text
from kitgen.render import rich_html
from kitgen.render.folders import find_inside, template_folders
from kitgen.render.memory import GIGABYTE, memory_limit
from kitgen.render.pieces import Style

LONGEST_PAGE = 200_000_000
LONGEST_RUN = 10
"""Seconds of processor time in which a template must be filled."""
_LONGEST_REPEAT = 100_000
_OF_A_DICT = frozenset(dir(dict))
_KEYCAP = "\ufe0f\u20e3"
"""Makes an emoji of the digit before it. Neither engine can set the two from different fonts."""
_OURS = "kitgen/"
"""The prefix with which a user's template extends the one that it replaces."""


class _Loader(BaseLoader):
    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        folders = [bundled.TEMPLATES] if template.startswith(_OURS) else self.folders
        path = find_inside(folders, template.removeprefix(_OURS))
        if path is None:
            raise TemplateNotFound(template, f'There is no template "{template}" in the template folders')
        encoding = "utf-8" if path.is_relative_to(bundled.TEMPLATES) else None
        return read_text(path, encoding), str(path), lambda: True


class _Plain(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # They are copied for every card, which is slow from Jinja's own chain of mappings.
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Nearly every look-up is of a key, which Jinja tries only after failing to find an attribute.
        if type(obj) is dict and attribute in obj and attribute not in _OF_A_DICT:
            return obj[attribute]
        return super().getattr(obj, attribute)


class _Sandbox(_Plain, ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(side) if isinstance(side, str | list | tuple) else abs(side) for side in (left, right)]
        if operator == "**" or sizes[0] * sizes[1] > _LONGEST_REPEAT**2 or _repeats_too_far(left, right):
            raise ValueError(f"This use of {operator} gives too large a result")
        return super().call_binop(context, operator, left, right)


def _repeats_too_far(left: Any, right: Any) -> bool:
    return any(
        isinstance(repeated, str | list | tuple) and len(repeated) * times > _LONGEST_REPEAT
        for repeated, times in ((left, right), (right, left))
    )


@contextmanager
def _time_limit() -> Iterator[None]:
    """Stops a template that never ends. Windows has no such timer, and only a main thread can set one."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise TimeoutError(f"It ran for more than {LONGEST_RUN} seconds")

    handler = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, LONGEST_RUN)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)


class _CompiledTemplates(FileSystemBytecodeCache):
    """Ours are kept in a temporary folder of the user's own, as compiling them is a tenth of a kit's work."""

    def __init__(self, is_guarded: bool) -> None:
        # Jinja notices a change to a template, but not one to itself or to the options here.
        edition = crc32(jinja2.__version__.encode() + Path(__file__).read_bytes())
        super().__init__(pattern=f"kitgen-{edition}-{'guarded' if is_guarded else 'plain'}-%s")

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_ours = filename and Path(filename).is_relative_to(bundled.TEMPLATES)
        return super().get_cache_key(name, filename) if is_ours else ""

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            super().dump_bytecode(bucket)


def _say(english: str, /, **values: object) -> str:
    """A value that is markup stays so, while the phrase and the other values are escaped."""
    if not any(isinstance(each, Markup) for each in values.values()):
        return say(english, **values)
    text = say(english, **({"n": values.pop("n")} if "n" in values else {}))
    return Markup(Template(escape(text)).safe_substitute({key: escape(each) for key, each in values.items()}))


class Templates:
    def __init__(self, style: Style) -> None:
        self._folders = [folder.resolve() for folder in template_folders(style)]
        # Our own templates need no guard, and are filled in half the time without one.
        self._is_guarded = bool(style.templates)
        self._environment = (_Sandbox if self._is_guarded else _Plain)(
            loader=_Loader(self._folders),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_CompiledTemplates(self._is_guarded),
        )
        self._environment.filters.update(
            signed=words.signed, lead=words.as_lead, capitalised=words.capitalised
        )
        self._environment.filters.update(
            tokens=rich_html.tokens, spans=rich_html.spans, block=rich_html.block, rich=rich_html.rich
        )
        self._environment.globals.update(count=words.count, listing=words.listing, say=_say)

    def fill(self, template: str, data: dict[str, Any]) -> str:
        try:
            html = (
                self._guarded(template, data)
                if self._is_guarded
                else self._environment.get_template(template).render(data)
            )
        except KitgenError:
            raise
        except MemoryError as fault:
            cause = "This template failed: It needs more than 1 GB of memory."
            raise error(cause, self._place_of(fault) or Place(template)) from None
        except TemplateSyntaxError as fault:
            place = Place(fault.filename or template, fault.lineno)
            raise error(f"This template cannot be read: {str(fault.message).rstrip('.')}.", place) from None
        except Exception as fault:
            # A template is a program of the user's: it can raise anything.
            cause = f"This template failed: {str(fault).rstrip('.') or type(fault).__name__}."
            raise error(cause, self._place_of(fault) or Place(template)) from None
        return html.replace(_KEYCAP, "")

    def _guarded(self, template: str, data: dict[str, Any]) -> str:
        parts, length = [], 0
        with _time_limit(), memory_limit(GIGABYTE):
            for part in self._environment.get_template(template).generate(data):
                parts.append(part)
                length += len(part)
                if length > LONGEST_PAGE:
                    raise ValueError(f"It writes more than {LONGEST_PAGE:,} characters")
        return "".join(parts)

    def _place_of(self, fault: Exception) -> Place | None:
        for frame in reversed(traceback.extract_tb(fault.__traceback__)):
            if any(Path(frame.filename).is_relative_to(folder) for folder in self._folders):
                return Place(frame.filename, frame.lineno)
        return None
