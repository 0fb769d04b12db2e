from kitgen.chance import Chance
from kitgen.rules.rulebook import Rulebook
from kitgen.systems.spell_draw import draw_spells

ENTITIES = Rulebook("glog")["spells/entities"]


def rolls(count, seed="seed", mature=False, where=None):
    return [row.integer("roll") for row in draw_spells(ENTITIES, count, Chance(seed), mature, where)]


def test_a_list_runs_out_without_repeats_or_its_roll_again_row():
    assert sorted(rolls(500, mature=True)) == list(range(1, 100))


def test_mature_rows_come_only_on_request():
    drawn = draw_spells(ENTITIES, 500, Chance("seed"), mature=False)
    left_out = {row.name.split(",")[0] for row in ENTITIES if row.name and row not in drawn}
    assert left_out == {"Simpulex", "Jalpirtan", "Iescophcos"}


def test_rolling_again_still_obeys_the_filter():
    for seed in range(30):
        assert sorted(rolls(5, str(seed), where=lambda row: row.integer("roll") <= 2)) == [1, 2]


def test_asking_for_more_keeps_the_first_spells():
    assert len(rolls(4)) == 4
    assert rolls(9)[:4] == rolls(4) != rolls(4, "another")
