import shutil

import pytest

from tests.kept_worker import real_previews
from tests.kits import done

PARTY = ("party", "--seed", "moss", "--size", "2", "--class", "cleric", "--class", "thief", "--level", "2")


@pytest.fixture(scope="session")
def first_party(tmp_path_factory):
    folder = tmp_path_factory.mktemp("party") / "kit"
    with real_previews():
        done(*PARTY, "-o", folder)
    return folder


@pytest.fixture
def kit(first_party, here):
    """A printed party of a cleric and a thief, in the working folder."""
    shutil.copytree(first_party, here / "kit")
    return here.joinpath("kit").relative_to(here)


@pytest.fixture
def again():
    """The command that made `kit`."""
    return (*PARTY, "-o", "kit")


@pytest.fixture
def thief(kit):
    return next(kit.glob("characters/02-*.yaml"))
