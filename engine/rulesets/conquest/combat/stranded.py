"""Aircraft whose carrier has gone from under them outside their own turn."""

from engine.rulesets.conquest.board.stowage import spare_decks
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War


def is_stranded(game: War, aircraft: Unit, sea: str) -> bool:
    flying = game.board.aircraft_types
    if aircraft.type not in flying or aircraft.power in game.position.turns:
        return False
    is_barred = sea not in game.board.standing[aircraft.type]
    return is_barred or spare_decks(game.board.types, at_rest(game, aircraft.power, sea)) < 0


def at_rest(game: War, power: str | None, sea: str) -> list[Unit]:
    """The friendly fleet, less the aircraft of powers in mid-turn, which can still fly."""
    return [
        unit
        for unit in game.friendly_units(power, sea)
        if unit.type not in game.board.aircraft_types or unit.power not in game.position.turns
    ]


def rescue_stranded(game: War, sea: str) -> None:
    for aircraft in game.position.units[sea]:
        if not is_stranded(game, aircraft, sea):
            continue
        game.remove_units(sea, [aircraft])
        nearby = game.board.neighbours[sea]
        refuge = next((area for area in nearby if _takes_in(game, aircraft, area)), None)
        units = {aircraft.type: 1}
        if refuge is None:
            game.note("crash", power=aircraft.power, units=units, area=sea)
        else:
            game.add_units(refuge, [aircraft])
            game.note("divert", power=aircraft.power, units=units, area=refuge, path=[sea, refuge])


def _takes_in(game: War, aircraft: Unit, area: str) -> bool:
    board, power = game.board, aircraft.power
    if area not in board.standing[aircraft.type] or game.enemy_units(power, area):
        return False
    flies_on = game.options.stranded_fighters == "any_adjacent_area"
    if area in board.seas:
        return flies_on and game.spare_decks(power, area) > 0
    return game.is_friendly(power, area) and (flies_on or board.is_island(area))
