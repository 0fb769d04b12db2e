import pytest

from kitgen.problems import KitgenError
from kitgen.rules.rulebook import Rulebook


@pytest.fixture
def write(here):
    """Writes files, by their paths, into the folder `mine`."""

    def write(files):
        for name, text in files.items():
            path = here / "mine" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")

    return write


@pytest.fixture
def house(write, here):
    """A game's rules with these files over them."""

    def house(files, system="bx"):
        write(files)
        return Rulebook(system, [(here / "mine").relative_to(here)])

    return house


@pytest.fixture
def refusal():
    """The whole message with which a call fails."""

    def refusal(call, *arguments):
        with pytest.raises(KitgenError) as caught:
            call(*arguments)
        return str(caught.value)

    return refusal
