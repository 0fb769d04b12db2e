"""The kits in the studio's folder: finding them, and starting new ones."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from threading import Lock

from kitgen.commands import make
from kitgen.immutable import immutable
from kitgen.kit.builds import RECIPE_FILE, kit_around, new_build, read_recipe
from kitgen.kit.recipe import from_options
from kitgen.kit.starter import STARTER, suited_to_its_game
from kitgen.output import folder as folders
from kitgen.output import manifest
from kitgen.output.manifest import Manifest, read_manifest
from kitgen.parts.part import AnyPart
from kitgen.parts.region.options import RegionOptions
from kitgen.parts.registry import all_parts
from kitgen.paths import inside, is_inside
from kitgen.pipeline import gather
from kitgen.problems import KitgenError, Place, Problem, error
from kitgen.rules.library import GAME_FILE
from kitgen.seeds import invent_seed
from kitgen.studio_app.changes import command_with, rolled_files
from kitgen.studio_app.messages import Start
from kitgen.studio_app.open_kit import OpenKit
from kitgen.studio_app.previews import Previews
from kitgen.systems.registry import as_system, is_path
from kitgen.words import capitalised, slug


@immutable
class Listed:
    name: str
    title: str
    holds: list[str]
    changed: datetime


def title_of(folder: Path, record: Manifest) -> str:
    recipe = record.recipes[command_with(record, "name")]
    return str(recipe.get("name") or recipe.get("event") or capitalised(folder.name.replace("-", " ")))


def _asks_for(recipe: Mapping[str, object], key: str) -> bool:
    return recipe.get(key) not in (None, [])


def _adventure(start: Start) -> dict[str, object]:
    """How the kit differs from the starter, which has a dungeon."""
    if start.adventure == "dungeon":
        return {}
    region = {"region": RegionOptions()} if start.adventure == "region" else {}
    return {"dungeon": None, "encounters": None, **region}


class Kits:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.previews = Previews()
        self._open: dict[Path, OpenKit] = {}
        self._lock = Lock()
        self.previews.warm_up()

    def close(self) -> None:
        self.previews.close()

    def open(self, name: str) -> OpenKit:
        folder = inside(self.folder, name).resolve()
        if kit_around(folder) != folder:
            raise error("There is no kit here.", Place(name), "It may have been moved or deleted.")
        return self._open.setdefault(folder, OpenKit(folder))

    def listed(self) -> Iterator[Listed]:
        """The kits that are here, the latest first."""
        for folder in self._holding(manifest.NAME):
            with suppress(KitgenError):
                if kit_around(folder) == folder and (record := read_manifest(folder)):
                    keys = (part.key.replace("_", "-") for part in all_parts())
                    holds = [key for key in keys if any(_asks_for(x, key) for x in record.recipes.values())]
                    changed = datetime.fromtimestamp((folder / manifest.NAME).stat().st_mtime)
                    yield Listed(self.name_of(folder), title_of(folder, record), holds, changed)

    def games(self) -> list[str]:
        """The user's own, as the start page names them."""
        return [f"./{self.name_of(folder)}" for folder in self._holding(GAME_FILE)]

    def recipes(self) -> list[str]:
        return [self.name_of(folder) for folder in self._holding(RECIPE_FILE)]

    def name_of(self, folder: Path) -> str:
        return folder.relative_to(self.folder).as_posix()

    def roll(self, start: Start) -> tuple[Path, list[Problem]]:
        """A new kit from the starter recipe or from one that is here, and what had to be left out of it."""
        with self._lock:
            seed = None if start.recipe else invent_seed()
            folder = self._unused(start.name or Path(start.recipe).name or f"kit {seed}")
            given = from_options({**self._options(start), "seed": seed, "output": folder})
            left_out: list[Problem] = []
            if start.recipe:
                builds = make.from_recipe(inside(self.folder, start.recipe), given)._builds
            else:
                starter = read_recipe(STARTER, given)[0].model_copy(update=_adventure(start))
                recipe, left_out = suited_to_its_game(starter, keeps_level=bool(start.level))
                builds = [gather(new_build("build", recipe))]
            folders.replace_files(folder, rolled_files(folder, builds))
            return folder, left_out

    def _options(self, start: Start) -> dict[str, object]:
        options: dict[str, object] = {"party": {"size": start.size}} if start.size else {}
        options |= {key: x for key in ("name", "system", "level", "paper") if (x := getattr(start, key))}
        if start.system and is_path(start.system):
            options["system"] = as_system(inside(self.folder, start.system))
        if start.tables:
            games = [{"name": f"Table {n + 1}"} for n in range(start.tables)]
            options |= {"games": games, "event": start.name, "name": start.name or "Convention"}
        return options

    def start_from(self, part: AnyPart, name: str, content: bytes) -> Path:
        """A new kit round the user's file. The file is not read yet, so that a fault can be mended there."""
        with self._lock:
            folder, seed = self._unused(Path(name).stem), invent_seed()
            recipe = {"seed": seed, part.key: [{"file": name}]}
            record = Manifest(seed=seed, recipes={part.command.name if part.command else part.key: recipe})
            folders.replace_files(folder, {name: content, manifest.NAME: record.as_json().encode()})
            return folder

    def _holding(self, file: str) -> list[Path]:
        found = [path for depth in range(3) for path in self.folder.glob("*/" * depth + file)]
        own = [path for path in found if is_inside(self.folder, path) and path.is_file()]
        return [path.parent for path in sorted(own, key=lambda path: -path.stat().st_mtime)]

    def _unused(self, title: str) -> Path:
        names = (f"{slug(title)}{f'-{number}' if number > 1 else ''}" for number in count(1))
        return next(self.folder / name for name in names if not (self.folder / name).exists())
