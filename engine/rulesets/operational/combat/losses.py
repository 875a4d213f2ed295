"""Revealing untried units, losing steps, and what is left of an eliminated unit."""

from collections import Counter
from collections.abc import Sequence

from engine.rulesets.operational.board.position import Unit
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.schema.boxes import CHANGE_BOX, FORCE_POOL
from engine.rulesets.operational.supply.lines import Lines


def reveal(game: War, unit: Unit) -> Unit:
    if not game.is_untried(unit):
        return unit
    pool = game.types[unit.type].untried
    tried = game.put(unit._replace(strength=pool[game.dice.roll(len(pool)) - 1]))
    game.tell("revealed", unit, strength=tried.strength)
    return tried


def lose_step(game: War, unit: Unit) -> None:
    kind = game.types[unit.type]
    _count(game, unit, 1)
    if unit.lost + 1 < len(kind.steps):
        game.tell("reduced", game.put(unit._replace(lost=unit.lost + 1)))
        return
    if kind.breaks_down_to and game.steps_left(unit) > 1:
        retire(game, unit)
        spares = game.spares(unit.power, kind.breaks_down_to, FORCE_POOL, CHANGE_BOX)
        left = next(spares, None) or game.new_unit(unit.power, kind.breaks_down_to, unit.nation)
        if game.has_room(unit.hex, left.type):
            game.tell(
                "breaks_down", unit, left=game.described(_stand_in(game, left, unit, unit.hex))
            )
            return
    else:
        retire(game, unit)
    _tell_of_end(game, unit)
    remnant = _remnant_of(game, unit)
    if remnant and game.has_room(unit.hex, remnant.type):
        game.tell("remnant", _stand_in(game, remnant, unit, unit.hex))


def shatter(game: War, unit: Unit) -> None:
    _count(game, unit, game.steps_left(unit))
    retire(game, unit)
    _tell_of_end(game, unit)
    if unit.supply != "isolated" and (remnant := _remnant_of(game, unit)):
        board, here = game.board, game.board.bit(unit.hex)
        cities = board.hexes(Lines(game, unit.power).supplied_cities & ~here)
        roomy = board.bits(city for city in cities if game.may_stop(remnant, city))
        if nearest := board.hexes(board.sky.nearest(here, roomy)):
            game.tell("remnant", _stand_in(game, remnant, unit, nearest[0]))


def retire(game: War, unit: Unit) -> None:
    """To the force pool. An assembled army goes back to the change box, and its corps there."""
    recipes = game.types[unit.type].assembled_from
    for recipe in recipes:
        if parts := components(game, unit.power, recipe.units):
            for part in parts:
                game.put_in_box(part, FORCE_POOL)
            break
    is_change = recipes or any(kind.remnant == unit.type for kind in game.types.values())
    game.put_in_box(unit, CHANGE_BOX if is_change else FORCE_POOL)


def components(game: War, power: str, unit_types: Sequence[str]) -> list[Unit]:
    """One of each from the change box, or none if any is lacking."""
    found = []
    for unit_type, count in Counter(unit_types).items():
        found += list(game.spares(power, unit_type, CHANGE_BOX))[:count]
    return found if len(found) == len(unit_types) else []


def _remnant_of(game: War, unit: Unit) -> Unit | None:
    remnant = game.types[unit.type].remnant
    return next(game.spares(unit.power, remnant, CHANGE_BOX), None) if remnant else None


def _stand_in(game: War, spare: Unit, former: Unit, area: str) -> Unit:
    supply = former.supply if area == former.hex else "supplied"
    return game.put(spare._replace(hex=area, box="", lost=0, supply=supply))


def _tell_of_end(game: War, unit: Unit) -> None:
    kind = "attacker_eliminated" if unit.power == game.position.acting else "defender_eliminated"
    game.tell(kind, unit, units={unit.type: 1})


def _count(game: War, unit: Unit, steps: int) -> None:
    position = game.position
    position.steps_lost[unit.power] += steps
    if game.options.morale:
        position.casualties[unit.nation] = position.casualties.get(unit.nation, 0) + steps
