"""Makes the command line's flags from the models in which the options are declared."""

from collections.abc import Callable, Iterable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin

import typer

from kitgen.options import GroupOptions, KitOptions, Option, Stage, options_of
from kitgen.parts.part import AnyPart, Command
from kitgen.parts.registry import all_parts
from kitgen.saved import Saved

_PANELS = {"read": "Rules", "seed": "Rules", "roll": "Rules", "write": "Output", "print": "Printing"}
_OWN_PANELS = {
    **dict.fromkeys(("card", "backs", "backs_order", "back_offset", "box"), "Cards"),
    **dict.fromkeys(("large_print", "fillable"), "Character sheets"),
    **dict.fromkeys(("templates", "fonts", "engine"), "Your own design"),
}
"""The print options that the help lists apart from the rest."""
JSON_HELP = "Print the data as JSON, and write nothing."
Handler = Callable[..., None]


def switch(*names: str, help: str, panel: str | None = None) -> Any:
    """An option that takes no value. Without the empty metavar, its help would show one."""
    return typer.Option(*names, help=help, metavar="", rich_help_panel=panel, show_default=False)


def _parameter(name: str, kind: Any, declared: Any) -> Parameter:
    """It is None when it is not given, so that a recipe or a saved kit can supply it."""
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, declared])


def own_switch(name: str, help: str, panel: str | None = None, is_on: bool = False) -> Parameter:
    spelled = name.replace("_", "-")
    flags = f"--{spelled}/--no-{spelled}" if is_on else f"--{spelled}"
    return _parameter(name, bool, switch(flags, help=help, panel=panel))


def flag(option: Option, panel: str | None = None) -> Parameter:
    field, metavar, help = option.field, option.flag.metavar, option.field.description or ""
    kinds = (get_origin(field.annotation) or field.annotation, *get_args(field.annotation))
    kind: Any = Path if metavar in ("DIR", "FILE") else int if int in kinds else str
    spellings = option.flag.spellings or (f"--{field.alias}",)
    if field.is_required():
        argument = typer.Argument(help=help, show_default=False)
        return Parameter(option.keyword, Parameter.KEYWORD_ONLY, annotation=Annotated[kind, argument])
    if bool in kinds and field.default:
        return own_switch(option.keyword, help, panel, is_on=True)
    if bool in kinds:
        return _parameter(option.keyword, bool, switch(*spellings, help=help, panel=panel))
    if list in kinds or dict in kinds:
        kind, help = list[kind], f"{help} May be repeated."
    elif field.default:
        help = f"{help} Default: {field.default}."
    declared = typer.Option(
        *spellings,
        help=help,
        metavar=metavar or ("N" if kind is int else "TEXT"),
        rich_help_panel=panel,
        show_default=False,
        callback=(_joined_pairs if option.flag.joins else _checked_pairs) if dict in kinds else None,
    )
    return _parameter(option.keyword, kind, declared)


def _checked_pairs(typed: list[str] | None) -> list[tuple[str, str]]:
    pairs = [each.partition("=") for each in typed or ()]
    if not all(key and value for key, _, value in pairs):
        raise typer.BadParameter("Give a key and a heading, such as name=Zauber.")
    return [(key, value) for key, _, value in pairs]


def _joined_pairs(typed: list[str] | None) -> list[tuple[str, str]]:
    pairs = _checked_pairs(typed)
    return [(key, ", ".join(value for other, value in pairs if other == key)) for key, _ in pairs]


def shared(*stages: Stage, has_json: bool = True) -> list[Parameter]:
    options = [*options_of(GroupOptions, *stages), *options_of(KitOptions, *stages)]
    flags = [flag(option, _OWN_PANELS.get(option.name, _PANELS[option.flag.stage])) for option in options]
    about_json = JSON_HELP if has_json else "Refused here, since this command's work is to change files."
    flags.append(own_switch("json", about_json, _PANELS["write"]))
    if "write" in stages:
        flags.append(own_switch("force", "Replace files that you edited, keeping backups.", _PANELS["write"]))
    return flags


def of_kit() -> list[Parameter]:
    return shared("read", "seed", "roll", "write", "print")


def of_model(model: type[Saved], only: str = "") -> list[Parameter]:
    return [flag(option) for option in options_of(model) if only in ("", option.name)]


def of_command(part: AnyPart, command: Command) -> list[Parameter]:
    about = {each.key: each.model.__doc__ or "" for each in all_parts()}
    companions = [own_switch(key, about[key], is_on=True) for key in command.companions]
    return of_model(part.model) + companions + of_kit()


def of_parts(stage: Stage) -> list[Parameter]:
    """The parts' own options that `print` or `reroll` takes too."""
    options = {each.keyword: each for part in all_parts() for each in options_of(part.model, stage)}
    return [flag(option) for option in options.values()]


def with_flags(handler: Handler, flags: Iterable[Parameter]) -> Handler:
    """Adds flags to a handler, which receives those that were given as its `**options`."""

    @wraps(handler)
    def run(**given: Any) -> None:
        options = {name: value for name, value in given.items() if value is not None and value != []}
        handler(**{name: dict(value) if _is_pairs(value) else value for name, value in options.items()})

    own = [each for each in signature(handler).parameters.values() if each.kind != each.VAR_KEYWORD]
    whole = Signature([*own, *flags])
    run.__dict__["__signature__"] = whole
    run.__annotations__ = {name: each.annotation for name, each in whole.parameters.items()}
    return run


def _is_pairs(value: object) -> bool:
    return isinstance(value, list) and isinstance(value[0], tuple)
