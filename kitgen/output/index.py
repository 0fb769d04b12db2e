"""index.html: a preview of each file, with how to print, cut and fold it. It works offline."""

from collections.abc import Sequence
from dataclasses import asdict
from urllib.parse import quote

from kitgen.immutable import immutable
from kitgen.output.manifest import Manifest
from kitgen.output.records import Output
from kitgen.phrases import language_in_force, phrase, say
from kitgen.plain import as_json
from kitgen.press.diagrams import diagram
from kitgen.render.pieces import Style

NAME = "index.html"
_DIAGRAMS = {
    "cards": ("cards", phrase("Cutting cards")),
    "mini": ("mini-zine", phrase("Folding a mini-zine")),
    "booklet": ("booklet", phrase("Making a booklet")),
    "tents": ("tent", phrase("Folding a name tent")),
}


@immutable
class HowTo:
    title: str
    svg: str


def how_to(files: Sequence[Output]) -> list[HowTo]:
    """A diagram for each kind of cutting or folding that the files need."""
    kinds = {output.kind for output in files}
    return [HowTo(say(name), diagram(art)) for kind, (art, name) in _DIAGRAMS.items() if kind in kinds]


def index_page(title: str, manifest: Manifest, credits: Sequence[str]) -> str:
    """Always from our own template: this page opens in a browser, where a stranger's could run scripts."""
    # Imported here, so that `--json` never loads Jinja.
    from kitgen.render.templates import Templates

    groups: dict[str, list[dict[str, object]]] = {}
    for output in sorted(manifest.files, key=lambda each: each.use != "order"):
        links = {"href": quote(output.path), "picture": quote(output.preview)}
        groups.setdefault(output.group, []).append(asdict(output) | links)
    data = {"title": title, "seed": manifest.seed, "groups": groups, "totals": manifest.sheets}
    return Templates(Style()).fill(
        NAME,
        {
            **data,
            "how_to": as_json(how_to(manifest.files)),
            "credits": list(credits),
            "lang": language_in_force().tag,
        },
    )
