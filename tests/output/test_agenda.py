from kitgen.output.agenda import Agenda
from kitgen.output.workers import workers
from tests.output.test_workers import work_until_released


def release(folder):
    (folder / "released").touch()


def test_one_task_leads_to_the_next_while_another_of_its_stage_is_still_running(tmp_path):
    told, results = [], []
    with workers(2, lambda *progress: told.append(progress)) as pool:
        agenda = Agenda(pool, ["First", "Second"])
        agenda.add("First", work_until_released, [tmp_path], results.append)
        agenda.add(
            "First",
            abs,
            [-1, -2],
            lambda both: agenda.add("Second", release, [tmp_path], lambda _: results.append(both)),
        )
        agenda.add("Second", abs, [], results.append)
        agenda.finish()

    assert sorted(results, key=len) == [[], [True], [1, 2]]
    assert told[0] == ("First", 0, 3)
    assert ("First", 3, 3) in told
