"""A hex map that is still to be drawn. Apart from the region's model, which a worker then need not load."""

from dataclasses import field

from kitgen.art.hexmaps.model import Chart
from kitgen.immutable import immutable
from kitgen.phrases import Language, in_language, language_in_force
from kitgen.render.measure import SANS_BOLD, ems


@immutable
class ChartSketch:
    chart: Chart
    width: float
    height: float
    columns: tuple[int, ...]
    language: Language = field(default_factory=language_in_force)

    def draw(self) -> str:
        # Shapely is slow to load, and only drawing needs it.
        from kitgen.art.hexmaps.draw import draw_hex_map

        with in_language(self.language):
            return draw_hex_map(
                self.chart, self.width, self.height, self.columns, lambda text: ems(text, SANS_BOLD)
            )
