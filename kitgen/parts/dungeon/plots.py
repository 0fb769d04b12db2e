"""Chooses the setting and the plot that answer a request."""

from collections.abc import Callable, Collection

from kitgen.chance import Chance
from kitgen.immutable import immutable
from kitgen.parts.dungeon.room_roles import places_of
from kitgen.parts.dungeon.saved import SavedDungeon
from kitgen.parts.dungeon.theme import Theme, suits_level, uses
from kitgen.problems import Place, Problem, error, gathering, raise_any
from kitgen.rules.row import Row
from kitgen.rules.rulebook import Rulebook
from kitgen.words import listing, match, name_key, slug, suggestion, without_article

STYLES = ("built", "natural")
TONES = ("wry", "grim", "wondrous")


@immutable
class Wishes:
    """Whatever is empty is rolled."""

    setting: str = ""
    style: str = ""
    plot: str = ""
    tone: str = ""
    taken: Collection[str] = ()
    """The names of plots that are in use, and so are chosen last."""


@immutable
class Plot:
    theme: Row
    row: Row
    shape: Row

    @property
    def tone(self) -> str:
        return match(self.row["tone"], TONES, "tone", self.row.place) if "tone" in self.row else ""

    @property
    def fewest_rooms(self) -> int:
        """The entrance and the goal, with the plot's other rooms and the lairs."""
        return 2 + sum(place != "start" for place in places_of(self.shape).values()) + self.fewest_factions

    @property
    def fewest_factions(self) -> int:
        has_rival = uses(self.row, "rival") or uses(self.row, "rival-member")
        return 2 if has_rival or "camp" in places_of(self.shape).values() else 1


def shape_named(rules: Rulebook, name: str, place: Place | None) -> Row:
    """A plot that names no shape has the first."""
    shapes = rules["dungeons/shapes"]
    return shapes.find(name, "shape of plot", place) if name else shapes.rows[0]


def styles_of(theme: Row) -> list[str]:
    return [match(each, STYLES, "style", theme.place) for each in theme.items("styles")] or list(STYLES)


def checked(rules: Rulebook, wishes: Wishes, problems: list[Problem]) -> Wishes:
    """The wishes, spelt as the tables spell them. Raises their faults, together with `problems`."""
    style = tone = setting = ""
    with gathering(problems):
        style = wishes.style and match(wishes.style, STYLES, "style")
    with gathering(problems):
        tone = wishes.tone and match(wishes.tone, TONES, "tone")
    with gathering(problems):
        setting = wishes.setting and rules["dungeons/themes"].find(wishes.setting, "setting").name
    raise_any(problems)
    return Wishes(setting, style, wishes.plot, tone, wishes.taken)


def choose_plot(rules: Rulebook, wishes: Wishes, level: int, rooms: int, chance: Chance) -> Plot:
    """What was asked for must hold. Then a plot should be unused, and then suit the level and the style."""
    plots = _answering(rules, wishes, rooms)
    taken = set(map(name_key, wishes.taken))
    preferences: list[Callable[[Plot], bool]] = [
        lambda plot: not wishes.style or wishes.style in styles_of(Theme(rules, plot.theme).row),
        lambda plot: name_key(plot.row.name) not in taken,
        lambda plot: suits_level(plot.row, level),
    ]
    for is_preferred in preferences:
        plots = list(filter(is_preferred, plots)) or plots
    plots = _of_least_used_settings(rules, plots, taken)
    themes = {plot.theme for plot in plots}
    theme = plots[0].theme
    if len(themes) > 1:
        theme = rules["dungeons/themes"].draw(chance.split("theme"), themes.__contains__)
    by_row = {plot.row: plot for plot in plots if plot.theme is theme}
    return by_row[Theme(rules, theme).own("plots").draw(chance.split("plot"), by_row.__contains__)]


def level_warnings(rules: Rulebook, saved: SavedDungeon) -> list[Problem]:
    """For a dungeon just rolled, since what was asked for may leave only plots for other levels."""
    row = Theme(rules, rules["dungeons/themes"].find(saved.theme)).own("plots").get(saved.name)
    if not row or suits_level(row, saved.level):
        return []
    cause = (
        f'The plot "{saved.name}" is written for level {row["level"]}, '
        f"so its stakes and its guardian may not suit level {saved.level}."
    )
    hint = f'Change the level, or choose a plot from "kitgen tables {slug(saved.theme)}-plots".'
    return [Problem(cause, hint=hint)]


def _of_least_used_settings(rules: Rulebook, plots: list[Plot], taken: set[str]) -> list[Plot]:
    """Two plots of one setting would share many of their rooms."""
    used = {
        theme: sum(name_key(row.name) in taken for row in Theme(rules, theme).own("plots"))
        for theme in {plot.theme for plot in plots}
    }
    return [plot for plot in plots if used[plot.theme] == min(used.values())]


def _answering(rules: Rulebook, wishes: Wishes, rooms: int) -> list[Plot]:
    themes = rules["dungeons/themes"]
    where = f' in the setting "{wishes.setting}"' if wishes.setting else ""
    plots = [
        Plot(theme, row, shape_named(rules, row.get("shape"), row.place))
        for theme in ([themes.find(wishes.setting)] if wishes.setting else themes.drawable)
        for row in Theme(rules, theme).own("plots").drawable
    ]
    if wishes.plot:
        plots = _named(plots, wishes.plot, where)
    if wishes.tone:
        toned = [plot for plot in plots if plot.tone in ("", wishes.tone)]
        if not toned:
            subject = f'The plot "{wishes.plot}" is not' if wishes.plot else f"No plot{where} is"
            hint = f"Ask for {listing(sorted({plot.tone for plot in plots}), 'or')}, or leave the tone out."
            raise error(f"{subject} {wishes.tone}.", hint=hint)
        # A plot that names no tone may be played in any, but one that names it is surer.
        plots = [plot for plot in toned if plot.tone] or toned
    if not plots:
        raise error(f"No plot{where} can be rolled.", themes.place, "Give one some odds.")
    roomy = [plot for plot in plots if plot.fewest_rooms <= rooms]
    if not roomy:
        fewest = min(plot.fewest_rooms for plot in plots)
        subject = f'The plot "{wishes.plot}"' if wishes.plot else f"Every such plot{where}"
        raise error(f"{subject} needs more than {rooms} rooms.", hint=f"Ask for at least {fewest}.")
    return roomy


def _named(plots: list[Plot], name: str, where: str) -> list[Plot]:
    """The plots with this name, with or without its article, or else those of this shape."""
    key = name_key(without_article(name))
    found = [plot for plot in plots if name_key(without_article(plot.row.name)) == key]
    found = found or [plot for plot in plots if name_key(plot.shape.name) == key]
    if not found:
        known = dict.fromkeys([*(plot.shape.name for plot in plots), *(plot.row.name for plot in plots)])
        raise error(f'There is no plot called "{name}"{where}.', hint=suggestion(name, known))
    return found
