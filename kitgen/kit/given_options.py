"""The options that the user really gave: typed, passed to a function or written in a recipe.

Those that a kit has stored are not among them, nor is a value that only repeats the default.
"""

from collections.abc import Iterator

from kitgen.immutable import immutable
from kitgen.kit.recipe import GroupPlan, Recipe
from kitgen.options import GroupOptions, KitOptions, Option, options_of
from kitgen.parts.part import AnyPart
from kitgen.parts.registry import all_parts
from kitgen.problems import Place
from kitgen.saved import Locate, Saved


@immutable
class Given:
    option: Option
    part: AnyPart | None
    """None for a shared option."""
    place: Place | None
    """Its line in a recipe."""
    is_of_a_game: bool
    """Whether one game of a convention gives it."""

    @property
    def spelled(self) -> str:
        key = self.option.field.alias
        return (
            f'"{key}"'
            if self.place
            else next((x for x in self.option.flag.spellings if x.startswith("--")), f"--{key}")
        )


def given_in(recipe: Recipe, locate: Locate | None = None) -> list[Given]:
    """With no `locate`, the recipe is one that was made from a command's options."""

    def of(values: Saved, model: type[Saved], part: AnyPart | None, *keys: str | int) -> Iterator[Given]:
        for option in options_of(model):
            is_set = option.name in values.model_fields_set and not option.field.is_required()
            if is_set and getattr(values, option.name) != option.field.default:
                place = locate(*keys, option.field.alias or "") if locate else None
                yield Given(option, part, place, keys[:1] == ("games",))

    def of_plan(plan: GroupPlan, *keys: str | int) -> Iterator[Given]:
        yield from of(plan, GroupOptions, None, *keys)
        for part in all_parts():
            asked = getattr(plan, part.key)
            for index, each in enumerate(asked if part.reads_files else filter(None, [asked])):
                at = (part.key, index) if part.reads_files else (part.key,)
                yield from of(each, part.model, part, *keys, *at)

    games = (each for index, game in enumerate(recipe.games) for each in of_plan(game, "games", index))
    return [*of_plan(recipe), *of(recipe, KitOptions, None), *games]
