"""A cell's text as paragraphs, or as plain words. Its markup can give only the forms in `kitgen.rich`."""

import re
from functools import lru_cache

from kitgen.card import Paragraph
from kitgen.readers.links import with_link_words
from kitgen.readers.markup_tokens import tokens
from kitgen.readers.rich_forms import forms, part_of
from kitgen.rich import Divider, Form, ListItem, SmallTable, Span, Styled, Subheading, text_of

_INLINE_MARKUP = re.compile(r"[*<`]|(?<!\w)_|~~|\]\(|\[\[|[@&]\w{1,20}\[|\{@|&#?\w{1,20};")
_BLOCK_MARKUP = re.compile(r"^ *(?:[-+•>] |#{1,6} |\d{1,9}[.)] |\|? ?:?--|\|? ?:-|\| ?-:? ?\|)", re.MULTILINE)
_RUN_IN = re.compile(r"(?:[^\s:.,]+ ){0,4}[^\s:.,]+:(?= |$)")
_HEADING = re.compile(r"[^\W\d][^\d.:!?]{0,30}")
_CUT_LINE = re.compile(
    r"(?:^|(?<=^ ))([^\s#|<-][^\n|]{40,}+)(?<![.!?:>*])\n ?(?=([^\W\d_]|\(|\d++[^.)]))", re.MULTILINE
)
_LONGEST_LABEL = 60


def has_markup(text: str) -> bool:
    return _may_have_markup(text) and _forms(text) != _as_typed(text)


def plain_text(text: str) -> str:
    """The words alone, a line for each paragraph, item or row. Text with no markup is not changed."""
    if not has_markup(text):
        return text
    return "\n".join(filter(None, map(_words, _forms(text))))


def paragraphs(label: str, text: str) -> list[Paragraph]:
    """A paragraph a line, the first led by `label`. A "Bite:" or bold "Bite." opens one as its label."""
    found = _forms(_unwrapped(text))
    body = [_paragraph(form, is_alone=not found[1:]) for form in found]
    if not label or not body:
        return body
    first = body[0]
    if first.label or not isinstance(first.form, Styled | None):
        return [Paragraph(label, ""), *body]
    return [Paragraph(label, first.text, first.form), *body[1:]]


def _unwrapped(text: str) -> str:
    """Prose that was pasted from a page breaks off in mid-sentence, and goes on in lower case."""
    is_wrapped = any(each[2].islower() for each in _CUT_LINE.finditer(text)) and text.endswith((".", ")"))
    return _CUT_LINE.sub(r"\1 ", text) if is_wrapped and "```" not in text else text


@lru_cache(maxsize=256)
def _forms(text: str) -> list[Form]:
    if _may_have_markup(text):
        found = forms(tokens(with_link_words(text)))
        if found != _as_typed(re.sub(" +", " ", text)):
            return found
    return _as_typed(text)


def _may_have_markup(text: str) -> bool:
    return bool(_INLINE_MARKUP.search(text) or ("\n" in text and _BLOCK_MARKUP.search(text)))


def _as_typed(text: str) -> list[Form]:
    return [Styled([Span(line.strip())]) for line in text.split("\n") if line.strip()]


def _words(form: Form) -> str:
    if isinstance(form, Divider):
        return form.title
    if isinstance(form, SmallTable):
        return "\n".join(" | ".join(map(text_of, row)) for row in [form.head, *form.rows] if row)
    return f"{form.marker} {text_of(form.spans)}" if isinstance(form, ListItem) else text_of(form.spans)


def _paragraph(form: Form, is_alone: bool) -> Paragraph:
    text = _words(form)
    if not isinstance(form, Styled):
        return Paragraph("", text, form)
    if not is_alone and form.spans == [Span(text, ("bold",))] and _HEADING.fullmatch(text):
        return Paragraph("", text, Subheading([Span(text)]))
    label = _label(form.spans[0], text, is_alone)
    rest = text[len(label) :].lstrip()
    spans = part_of(form.spans, len(text) - len(rest), len(text))
    return Paragraph(label, rest, Styled(spans) if any(span.marks for span in spans) else None)


def _label(first: Span, text: str, is_alone: bool) -> str:
    if "bold" in first.marks:
        lead = first.text.rstrip()
        lead += text[len(lead) :][:1] if text[len(lead) :].startswith((": ", ". ")) else ""
        return lead if lead.endswith((".", ":")) and len(lead) <= _LONGEST_LABEL and lead != text else ""
    run_in = None if first.marks or is_alone else _RUN_IN.match(first.text)
    return run_in[0] if run_in else ""
