"""Export TripleA, as the editor and the command line meet it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from engine.exchange import Artist, ExchangeError, Exporter, ExportPlan, Names
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from engine.validation.playable import UnplayableError, require_playable
from model.progress import Progress
from model.schema.record import name_of
from model.sentences import counted

if TYPE_CHECKING:
    from engine.rulesets.conquest.triplea.writing.game import GameWriter


class TripleAExporter(Exporter[ConquestScenario]):
    """It imports its work late, so that playing a game does not wait for it."""

    title = "TripleA"
    advice = "Put it in TripleA's downloadedMaps folder."

    def plan(self, scenario: ConquestScenario, names: Names) -> ExportPlan:
        writer = _writer(scenario, names)
        return ExportPlan(writer.losses(), writer.naming.renamings)

    def files(
        self,
        scenario: ConquestScenario,
        name: str,
        names: Names,
        artist: Artist,
        progress: Progress,
    ) -> Mapping[str, bytes]:
        from engine.rulesets.conquest.triplea.writing.map_files import map_files

        progress(0, "Writing the game")
        return map_files(_writer(scenario, names), name, artist, progress)


def _writer(scenario: ConquestScenario, names: Names) -> "GameWriter":
    from engine.rulesets.conquest.triplea.reading.scenario import MAX_PIXELS
    from engine.rulesets.conquest.triplea.writing.game import GameWriter

    try:
        require_playable(scenario)
    except UnplayableError as error:
        errors = counted(len(error.problems), "error")
        raise ExchangeError(
            f"Mend {errors} before you export. {error.problems[0].message}"
        ) from None
    if bare := [key for key in scenario.playable_areas() if key not in scenario.shapes]:
        raise ExchangeError(f"{name_of(scenario.areas, bare[0])} has no shape. Draw or delete it.")
    if scenario.map.width * scenario.map.height > MAX_PIXELS:
        limit = MAX_PIXELS // 1_000_000
        raise ExchangeError(f"The map is past the limit of {limit} million pixels. Scale it down.")
    return GameWriter(scenario, names)
