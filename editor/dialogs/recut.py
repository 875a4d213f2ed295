"""Cutting seas into new zones, previewed on the map."""

from typing import Annotated

from PySide6.QtWidgets import QWidget

from editor import theme
from editor.canvas.canvas import Canvas
from editor.dialogs.long_edit import Outcome
from editor.dialogs.previews import PreviewTool
from editor.widgets import button
from model.edits.areas import sea_ids
from model.progress import Progress
from model.schema.markers import Slider
from model.schema.record import Record, field
from model.schema.scenario import Scenario
from model.sentences import map_summary
from model.starts.real_world.recutting import recut_seas

_MOST_ZONES = 120
_MOST_SEEDS = 9_999


class Recutting(Record):
    zones: Annotated[int, Slider()] = field(6, "Zones", least=1, most=_MOST_ZONES)
    seed: int = field(1, "Seed", "Another number gives another cut.", least=0, most=_MOST_SEEDS)


def _seas_meant(scenario: Scenario, selected: list[str]) -> list[str]:
    """The selected seas or, if there are none, all that are in play."""
    seas = sea_ids(scenario)
    in_play = [area_id for area_id in scenario.playable_areas() if area_id in seas]
    return [area_id for area_id in selected if area_id in seas] or in_play


class RecutTool(PreviewTool[Recutting]):
    title = "Recut seas"

    def work(
        self, scenario: Scenario, ids: list[str], settings: Recutting, progress: Progress
    ) -> Outcome:
        seas = _seas_meant(scenario, ids)
        return recut_seas(scenario, seas, settings.zones, settings.seed, progress), []

    def summary(self, outcome: Outcome) -> str:
        return f"The map will have {map_summary(outcome[0])}."

    def previewed_areas(self) -> list[str]:
        return _seas_meant(self.scenario, self.document.selected("areas"))

    def extra_buttons(self) -> list[QWidget]:
        return [button("Another cut", theme.icon("dice-multiple"), self._reseed, "chip")]

    def _reseed(self) -> None:
        self.form.change(seed=self.form.settings.seed % _MOST_SEEDS + 1)


def recut(canvas: Canvas) -> None:
    seas = _seas_meant(canvas.document.scenario, canvas.document.selected("areas"))
    RecutTool(canvas, Recutting(zones=min(max(len(seas), 1), _MOST_ZONES))).take_up()
