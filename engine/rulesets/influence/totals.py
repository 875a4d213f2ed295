"""What each power starts with."""

from engine.play.view import Table
from engine.rulesets.influence.board.board import board_of
from engine.rulesets.influence.board.setup import starting_allies, starting_arenas, starting_points
from engine.rulesets.influence.schema.scenario import InfluenceScenario

_COLUMNS = ("VP", "Money", "Makes", "Allies", "Their value", "Cubes", "Armies", "Zone")


def totals(scenario: InfluenceScenario) -> Table:
    board, arenas = board_of(scenario), starting_arenas(scenario).values()
    rows: dict[str, tuple[int | str, ...]] = {}
    for key, power in scenario.powers.items():
        allies = starting_allies(scenario, key)
        own = (
            starting_points(scenario, key),
            power.money,
            sum(production.start for production in power.production.values()),
            len(allies),
            sum(board.values[ally] for ally in allies),
        )
        rows[key] = (
            *(("–",) * len(own) if power.non_player else own),
            sum(arena.cubes().get(key, 0) for arena in arenas),
            sum(arena.armies.get(key, 0) for arena in arenas),
            len(board.zones[key]),
        )
    return Table(_COLUMNS, rows)
