"""The whole way from a recipe to a folder of PDFs. Everything else in kitgen is a step of this.

It comes in two halves, because `--json` and `check` stop after the first.
"""

from kitgen.kit.build import Build
from kitgen.kit.loose_files import load_files
from kitgen.output.records import Report
from kitgen.output.workers import Progress, workers
from kitgen.parts.registry import in_gathering_order
from kitgen.phrases import in_language
from kitgen.problems import Problem, gathering, raise_any


def gather(build: Build) -> Build:
    """Each part reads its tables, loads its saved files or rolls new ones, and derives its numbers."""
    problems: list[Problem] = []
    with in_language(build.language):
        if build.loose_files:
            load_files(build.groups[0], build.loose_files)
        else:
            for part in in_gathering_order():
                with gathering(problems):
                    part.gather_all(build.groups)
    raise_any(problems)
    build.warn_of_english()
    return build


def write(build: Build, force: bool, progress: Progress) -> Report:
    """Lays out, renders, imposes and checks what has changed, then moves it all into the folder at once."""
    # Imported here, so that `--json` never pays for them.
    from kitgen.kit.contents import kit_language, lay_out
    from kitgen.kit.sources import stored_with_kit
    from kitgen.output.schedule import circumstances, warm_up
    from kitgen.output.update import folder_update

    with workers(build.recipe.jobs, progress) as pool:
        warm_up(build.setup, pool)
        shared = circumstances(build.setup, build.folder, pool)
        pieces = lay_out(build)
        with (
            in_language(kit_language(build, pieces)),
            folder_update(build.folder, stored_with_kit(build), build.setup, force) as update,
            pool.guard(),
        ):
            update.make_changed(pieces, shared, pool)
            update.merge_print_order(pool)
            report = update.commit(pool)
    build.warn_of_displaced(piece.file for piece in pieces)
    build.outputs = report.files
    return report
