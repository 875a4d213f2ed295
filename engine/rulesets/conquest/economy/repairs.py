"""Mending lasting damage."""

from engine.rulesets.conquest.board.units import by_type
from engine.rulesets.conquest.board.war import War


def repair(game: War, power: str) -> None:
    """As a turn begins: whatever is at a friendly base that repairs, or in a sea beside one."""
    for area, units in list(game.forces_of(power)):
        damaged = [unit for unit in units if unit.damage]
        if damaged and any(base.repairs for base in game.bases_serving(power, area)):
            game.exchange_units(area, damaged, [unit._replace(damage=0) for unit in damaged])
            game.note("repair", power=power, area=area, units=by_type(damaged))
