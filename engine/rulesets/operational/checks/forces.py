"""Checks of the units as they are set up, and of the counters that they need in reserve."""

from collections import Counter
from collections.abc import Iterator

from engine.rulesets.operational.board.standing import STACKING
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.schema.boxes import CHANGE_BOX, FORCE_POOL
from engine.validation import fixes
from engine.validation.problem import Problem
from model.schema.record import name_of


def problems(game: War) -> Iterator[Problem]:
    yield from _stacks(game)
    yield from _records(game)
    for power in game.scenario.powers:
        yield from _pools(game, power)


def _stacks(game: War) -> Iterator[Problem]:
    for area in sorted(game.stacks):
        stack, place, where = game.stack_in(area), game.place_name(area), ("areas", area)
        if not all(game.are_friends(stack[0].power, unit.power) for unit in stack):
            message = f"Enemies share {place}. Move one side's units."
            yield Problem("error", "mixed-stack", message, where, (area,))
        elif not game.has_room(area):
            yield Problem(
                "error", "overstacked", f"{place} is overstacked. {STACKING}", where, (area,)
            )
    for unit in game.position.units.values():
        if not unit.hex or game.kinds[unit.type] == "partisan_detachment":
            continue
        is_marker = game.kinds[unit.type] != "combat"
        holder = game.owner(unit.hex) if is_marker else game.scenario.areas[unit.hex].owner
        if (
            unit.hex in game.board.cities
            and (holder or is_marker)
            and not game.are_friends(unit.power, holder)
        ):
            place = game.place_name(unit.hex)
            message = f"{game.title(unit)} stands in {place}, which its side does not hold."
            fix = fixes.change("Give it the city", ("areas", unit.hex, "owner"), unit.power)
            where = ("forces", unit.id.partition("#")[0])
            yield Problem("error", "in-enemy-city", message, where, (unit.hex,), fix=fix)


def _records(game: War) -> Iterator[Problem]:
    scenario = game.scenario
    for key, force in scenario.forces.items():
        kind, where, areas = (
            scenario.units.get(force.unit),
            ("forces", key),
            (force.area,) if force.area else (),
        )
        if kind is None:
            continue
        name = force.name or name_of(scenario.units, force.unit)
        if force.power is None:
            message = f"{name} belongs to no faction, and is left out of the game."
            yield Problem("warning", "force-without-faction", message, where, areas)
        sides = 2 if kind.kind == "air" else len(kind.steps)
        if force.steps_lost >= sides:
            message = (
                f"{name} has lost more steps than its counter has sides. It starts on its last."
            )
            fix = fixes.change("Start on the last side", (*where, "steps_lost"), sides - 1)
            yield Problem("warning", "too-many-steps-lost", message, where, areas, fix=fix)
    in_use = {force.nation for force in scenario.forces.values()}
    in_use.update(
        scenario.units[each.unit].nation
        for each in scenario.forces.values()
        if each.unit in scenario.units
    )
    for key, nation in scenario.nations.items():
        if nation.power is None and key in in_use:
            message = f"{name_of(scenario.nations, key)} has units but no faction. Choose one."
            yield Problem("warning", "nation-without-faction", message, ("nations", key))


def _pools(game: War, power: str) -> Iterator[Problem]:
    scenario = game.scenario
    own = [unit for unit in game.position.units.values() if unit.power == power]
    counters = Counter(unit.type for unit in own)
    counters.update(
        each.unit for each in scenario.reinforcements if each.power == power and each.unit
    )
    counters.update(
        key for card in scenario.cards.values() if card.power in (None, power) for key in card.units
    )
    change = Counter(unit.type for unit in own if unit.box == CHANGE_BOX)
    fielded = Counter(unit.type for unit in own if unit.box not in (CHANGE_BOX, FORCE_POOL))
    for key in (key for key in counters if key in scenario.units):
        kind, lack = scenario.units[key], ""
        if kind.remnant and fielded[key] and not counters[kind.remnant]:
            lack = f"no {name_of(scenario.units, kind.remnant)} in the change box for it to leave"
        recipes = [Counter(recipe.units) for recipe in kind.assembled_from]
        if recipes and fielded[key] and not any(recipe <= change for recipe in recipes):
            lack = "no set of its corps in the change box for it to split into"
        if lack:
            message = (
                f"{name_of(scenario.powers, power)} has {name_of(scenario.units, key)}, but {lack}."
            )
            yield Problem("warning", "short-pool", message, ("units", key))
