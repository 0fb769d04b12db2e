"""Finds the games: each package beside this file, and each folder with a game.yaml."""

import os
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING

from kitgen import bundled
from kitgen.problems import Place, error
from kitgen.rules.library import GAME_FILE
from kitgen.rules.rulebook import Rulebook
from kitgen.words import match, name_key

if TYPE_CHECKING:
    from kitgen.systems.protocol import System


@cache
def _packages() -> list[str]:
    names = (module.name for module in iter_modules([str(Path(__file__).parent)]) if module.ispkg)
    return [name for name in names if (bundled.TABLES / name).is_dir()]


@cache
def system_names() -> Sequence[str]:
    return [*_packages(), *sorted(path.parent.name for path in bundled.TABLES.glob(f"*/{GAME_FILE}"))]


def is_path(system: str) -> bool:
    """Whether a `system` is a game's folder and not one of ours. A folder called classic is ./classic."""
    is_ours = name_key(system) in map(name_key, system_names())
    return system.startswith(".") or "/" in system or "\\" in system or not is_ours


def as_system(path: Path) -> str:
    """A path, spelt so that it cannot be taken for a name."""
    return path.as_posix() if is_path(path.as_posix()) else f"./{path.as_posix()}"


def game_folder(path: Path) -> Path:
    """The game.yaml itself may be named."""
    return path.parent if path.name == GAME_FILE else path


def load_system(name: str, house_rules: Sequence[Path] = (), encoding: str | None = None) -> "System":
    """`name` is one of ours, or the path of a game's folder."""
    if name and is_path(name) and (Path(name).name != name or os.path.exists(name)):  # noqa: PTH110
        folder = game_folder(Path(name))
    elif (known := match(name, system_names(), "system")) in _packages():
        module = import_module(f"kitgen.systems.{known}.system")
        game: System = getattr(module, f"{known.title()}System")(Rulebook(known, house_rules, encoding))
        return game
    else:
        folder = bundled.TABLES / known
    from kitgen.systems.tabular.system import TabularSystem

    game = TabularSystem(folder, house_rules, encoding)
    if name_key(game.name) in _packages():
        raise error(
            f'The name "{game.name}" is taken.', Place(str(folder / GAME_FILE)), "Give the game another."
        )
    return game
