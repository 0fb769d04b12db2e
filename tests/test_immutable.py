import pickle
from dataclasses import FrozenInstanceError, field, replace

import pytest

import kitgen
from kitgen.immutable import immutable


@immutable
class Coin:
    metal: str
    worth: int = 1
    found_in: str = field(default="", compare=False, repr=False)


@immutable(kw_only=True)
class Forgery(Coin):
    maker: str = ""


@immutable(eq=False)
class Purse:
    coins: list


def test_instances_with_equal_fields_are_equal_and_hash_alike():
    coins = [Coin("gold"), Coin("gold", 1, "a well"), pickle.loads(pickle.dumps(Coin("gold")))]

    assert len({*coins, replace(Coin("tin"), metal="gold")}) == 1
    assert Coin("gold") not in [Coin("gold", 2), Coin("tin"), Forgery("gold"), ("gold", 1)]
    assert Forgery("gold", maker="Ann") != Forgery("gold", maker="Bo")


def test_one_that_is_not_compared_equals_only_itself():
    purse = Purse([])

    assert {purse: 1}[purse] == 1
    assert purse != Purse([])


def test_it_is_shown_with_its_fields():
    assert repr(Forgery("tin", 5, "a well", maker="Ann")) == "Forgery(metal='tin', worth=5, maker='Ann')"


def test_what_the_api_hands_out_still_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        kitgen.Problem("A cause.").cause = "Another."
    assert all(each.__dataclass_params__.frozen for each in (kitgen.Kit, kitgen.Output, kitgen.Report))
