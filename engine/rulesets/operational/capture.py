"""What happens when a unit enters a hex."""

from collections.abc import Sequence

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.campaign.government import capture_government
from engine.rulesets.operational.campaign.industry import capture_industry
from engine.rulesets.operational.campaign.morale import feel_capture
from engine.rulesets.operational.schema.boxes import ARRIVING
from engine.rulesets.operational.supply.headquarters import dissolve


def enter(game: War, unit: Unit, hexes: Sequence[str]) -> Unit:
    """Take each of the hexes in passing, and stop in the last."""
    moved = game.put(unit._replace(hex=hexes[-1], box=""))
    for area in hexes:
        former = game.owner(area)
        if former != unit.power and not game.are_friends(unit.power, former):
            _take(game, moved, area, former)
    return moved


def _take(game: War, unit: Unit, area: str, former: str | None) -> None:
    position, first_owner = game.position, game.scenario.areas[area].owner
    position.owners[area] = first_owner if game.are_friends(unit.power, first_owner) else unit.power
    position.defences.pop(area, None)
    if former and game.scenario.areas[area].resources:
        capture_industry(game, area, former)
    if city := game.board.cities.get(area):
        kind = "objective_taken" if game.board.objectives & game.board.bit(area) else "city_taken"
        game.note(kind, power=unit.power, area=area)
        if countdown := max(city.countdown, position.countdowns.get(area, 0)):
            position.countdowns[area] = countdown
        evict_markers(game, area, unit.power)
    if former and game.options.morale:
        feel_capture(game, area, unit.nation, former)


def evict_markers(game: War, area: str, captor: str | None) -> None:
    for unit in [unit for unit in game.position.units.values() if unit.hex == area]:
        if game.are_friends(captor, unit.power):
            continue
        match game.kinds[unit.type]:
            case "headquarters":
                dissolve(game, unit, captor)
            case "sea":
                game.tell("fleet_flees", unit)
                countdown = game.options.fleet_countdown
                game.put(game.put_in_box(unit, ARRIVING)._replace(countdown=countdown))
            case "government":
                capture_government(game, unit, captor)
