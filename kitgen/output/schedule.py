"""Has each piece drawn, laid out, imposed and checked, at its own pace. Writes only into a staging folder."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from operator import methodcaller
from pathlib import Path

from kitgen.output import tasks
from kitgen.output.agenda import Agenda
from kitgen.output.folder import stage
from kitgen.output.jobs import Job
from kitgen.output.records import Check, Checked, Output, Pressed
from kitgen.output.rendered import RenderedPiece
from kitgen.output.setup import Setup
from kitgen.output.sketches import sketches_of, with_drawings
from kitgen.output.workers import Workers
from kitgen.problems import Problem, raise_any
from kitgen.render.memory import release_free_memory
from kitgen.render.pieces import Piece, Proof, Sketch, SketchFile

_STAGES = _DRAWING, _LAYING_OUT, _IMPOSING, _CHECKING = "Drawing", "Laying out", "Imposing", "Checking"
_MOST_PROBLEMS = 25
_IMAGES_A_TASK = 12


def warm_up(setup: Setup, workers: Workers) -> None:
    """Has the workers load their libraries, while this process is still listing the pieces."""
    workers.begin(partial(tasks.load, setup.style))


def circumstances(setup: Setup, output: Path, workers: Workers) -> Callable[[], str]:
    """Has a worker start on the digest of all that every piece depends on. The result waits for it."""
    asked = workers.start(partial(tasks.circumstances, setup), [output])
    return cache(lambda: workers.wait("Starting", asked)[0])


def make(
    pieces: Sequence[Piece | SketchFile], setup: Setup, folder: Path, scratch: Path, workers: Workers
) -> list[list[Output]]:
    """Each piece's files, preflighted and previewed. Raises the faults of every piece at once."""
    schedule = _Schedule(setup, folder, scratch, workers, only_sets=False)
    schedule.run(pieces)
    return [schedule.outputs[number] for number in range(len(pieces))]


def render(piece: Piece, setup: Setup, scratch: Path, workers: Workers) -> RenderedPiece:
    """Only sets its pages."""
    schedule = _Schedule(setup, scratch, scratch, workers, only_sets=True)
    schedule.run([piece])
    return schedule.rendered[0]


class _Schedule:
    """Knows each piece by its number."""

    def __init__(self, setup: Setup, folder: Path, scratch: Path, workers: Workers, only_sets: bool) -> None:
        self._setup, self._folder, self._scratch, self._only_sets = setup, folder, scratch, only_sets
        self._agenda = Agenda(workers, _STAGES)
        self._drawn: dict[Sketch, str] = {}
        self._layout_faults: dict[int, list[Problem]] = {}
        self._print_faults: dict[int, list[Problem]] = {}
        self.rendered: dict[int, RenderedPiece] = {}
        self.outputs: dict[int, list[Output]] = {}

    def run(self, pieces: Sequence[Piece | SketchFile]) -> None:
        # A sketch is drawn once, however many pieces show it.
        showing: dict[Sketch, dict[int, Piece | SketchFile]] = {}
        for number, piece in enumerate(pieces):
            for sketch in sketches_of(piece):
                showing.setdefault(sketch, {})[number] = piece
        for sketch, shown_by in showing.items():
            then = partial(self._take_drawing, sketch, shown_by)
            self._agenda.add(_DRAWING, methodcaller("draw"), [sketch], then)
        self._start({number: piece for number, piece in enumerate(pieces) if not sketches_of(piece)})
        release_free_memory(sum(len(piece.items) for piece in pieces if isinstance(piece, Piece)))
        self._agenda.finish()
        faults = self._layout_faults or self._print_faults
        problems = [problem for number in sorted(faults) for problem in faults[number]]
        if len(problems) > _MOST_PROBLEMS:
            problems[_MOST_PROBLEMS:] = [
                Problem(f"There are {len(problems) - _MOST_PROBLEMS} more like these.")
            ]
        raise_any(problems)

    def _take_drawing(
        self, sketch: Sketch, shown_by: dict[int, Piece | SketchFile], drawn: list[str]
    ) -> None:
        [self._drawn[sketch]] = drawn
        is_drawn = self._drawn.__contains__
        self._start({at: piece for at, piece in shown_by.items() if all(map(is_drawn, sketches_of(piece)))})

    def _start(self, pieces: dict[int, Piece | SketchFile]) -> None:
        jobs: dict[int, Job] = {}
        for number, piece in pieces.items():
            if isinstance(piece, SketchFile):
                stage(self._folder, piece.file, self._drawn[piece.sketch].encode())
                self.outputs[number] = [Output(piece.file, piece.title, "image")]
            else:
                jobs[number] = Job(
                    with_drawings(piece, self._drawn), self._setup, self._scratch / str(number)
                )
        for number in sorted(jobs, key=lambda number: -jobs[number].length):
            job = jobs[number]
            self._agenda.add(_LAYING_OUT, tasks.typeset, job.chunks, partial(self._take_pages, number, job))

    def _take_pages(self, number: int, job: Job, results: list[tuple[list[Proof], list[str]]]) -> None:
        job.take(results)
        if problems := list(job.problems()):
            self._layout_faults[number] = problems
        elif self._only_sets:
            self.rendered[number] = job.rendered(self._folder)
        elif not self._layout_faults:
            rendered = job.rendered(self._folder)
            self._agenda.add(
                _IMPOSING, tasks.press, [rendered], lambda files: self._take_files(number, *files)
            )
            self._agenda.offer(tasks.load_previews)

    def _take_files(self, number: int, pressed: Pressed) -> None:
        self.outputs[number] = outputs = pressed.outputs
        shares = [
            pressed.images[at : at + _IMAGES_A_TASK] for at in range(0, len(pressed.images), _IMAGES_A_TASK)
        ]
        self._agenda.add(_IMPOSING, tasks.draw_for_shop, shares, lambda _: None)
        previewed = [each for each in outputs if each.preview]
        self._agenda.add(_CHECKING, partial(tasks.preview, self._folder), previewed, lambda _: None)
        self._check(number, [Check(each, self._folder) for each in outputs if each.pages])

    def _check(self, number: int, checks: list[Check]) -> None:
        def take(results: list[Checked]) -> None:
            self._print_faults.setdefault(number, []).extend(
                fault for each in results for fault in each.problems
            )
            if left := [check for each in results for check in each.left]:
                self._check(number, left)

        self._agenda.add(_CHECKING, tasks.check, checks, take)
