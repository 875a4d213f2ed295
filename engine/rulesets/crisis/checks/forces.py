"""Checks on unit types, on where forces stand, and on each power's counters."""

from collections import Counter
from collections.abc import Iterator

from engine.rulesets.crisis.board.board import board_of
from engine.rulesets.crisis.board.counters import force_pool, spare
from engine.rulesets.crisis.board.occupation import first_misplaced, limit, stations
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.schema.catalogues import ELEMENTS, UPGRADABLE
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from engine.validation import fixes
from engine.validation.problem import Problem
from model.schema.record import name_of


def standing_refusal(scenario: CrisisScenario, unit: str, area: str) -> str | None:
    """Whoever controls the area."""
    board = board_of(scenario)
    if unit not in board.kinds or area not in board.areas:
        return None
    kind, name = board.kinds[unit], name_of(scenario.units, unit)
    if kind.role == "upgrade":
        return f"{name} is a marker, and belongs in a box. Place the upgraded unit instead."
    if kind.element == "land" and area in board.seas:
        return f"{name} cannot stand at sea."
    if kind.element == "sea" and area not in board.seas and area not in board.coasts:
        return f"{name} needs a sea or a coast."
    return None


def box_refusal(scenario: CrisisScenario, unit: str) -> str | None:
    kind, name = board_of(scenario).kinds.get(unit), name_of(scenario.units, unit)
    if kind and kind.role == "minor_army":
        return f"{name} belongs to no power, and stands only on the map."
    return (
        f"{name} is the back of a counter, and is made on the map."
        if kind and kind.upgraded
        else None
    )


def problems(game: World) -> Iterator[Problem]:
    yield from _unit_types(game)
    yield from _owners(game)
    for area in game.position.units:
        yield from _placement(game, area)
    for power in game.active_powers():
        yield from _counters(game, power)


def _unit_types(game: World) -> Iterator[Problem]:
    for key, record in game.scenario.units.items():
        name, where = game.unit_name(key), ("units", key)
        if (element := ELEMENTS.get(record.role, record.element)) != record.element:
            message = f"{name} has a role that fights in the element “{element}”. Make them agree."
            fix = fixes.change("Suit its element to its role", (*where, "element"), element)
            yield Problem("warning", "wrong-element", message, where, fix=fix)
        is_meant = record.role in UPGRADABLE and record.upgrade_of in game.scenario.units
        if is_meant and not game.board.kinds[key].upgraded:
            message = f"{name} can only be the upgraded side of a plain unit with the same role."
            fix = fixes.clear("Make it a plain unit", (*where, "upgrade_of"))
            yield Problem("warning", "odd-upgrade", message, where, fix=fix)


def _owners(game: World) -> Iterator[Problem]:
    for key, force in game.scenario.forces.items():
        kind, where = game.board.kinds.get(force.unit), ("forces", key)
        areas = (force.area,) if force.area and force.area in game.scenario.areas else ()
        name = game.unit_name(force.unit)
        if kind and kind.role == "minor_army" and force.power:
            message = f"{name} belongs to its country, whatever power it is given."
            fix = fixes.clear("Give it to nobody", (*where, "power"))
            yield Problem("warning", "minor-army-owned", message, where, areas, fix=fix)
        elif kind and kind.role != "minor_army" and not force.power:
            message = f"{name} has no power, and takes no part. Only minor armies need none."
            fix = fixes.delete("Delete the force", *where)
            yield Problem("warning", "force-unowned", message, where, areas, fix=fix)


def _placement(game: World, area: str) -> Iterator[Problem]:
    unit = first_misplaced(game, area)
    if not (unit and unit.power) or standing_refusal(game.scenario, unit.type, area):
        return
    whose = f"{game.power_name(unit.power)}’s {game.unit_name(unit.type)}"
    place, where = game.board.name(area), ("areas", area)
    if area in stations(game, unit.power, unit.type):
        most = limit(game, unit.power, game.board.kinds[unit.type].berth, area)
        message = f"{place} has room for {most} of the class of {whose}. Move the others away."
        yield Problem("error", "over-the-limit", message, where, (area,))
    else:
        need = "a friendly port or base near enough" if area in game.board.seas else "friendly land"
        message = f"{whose} may not stand in {place}: it needs {need}. Move it."
        yield Problem("error", "no-right-to-stand", message, where, (area,))


def _counters(game: World, power: str) -> Iterator[Problem]:
    scenario, name, where = game.scenario, game.power_name(power), ("powers", power)
    record, pool = scenario.powers[power], force_pool(game, power)
    for unit, extra in (pool - Counter(record.mix)).items():
        message = (
            f"{name} has {pool[unit]} of {game.unit_name(unit)}, which is {extra} more than its "
            "counter mix. Remove some, or enlarge the mix."
        )
        fix = fixes.change("Enlarge the mix", (*where, "mix"), {**record.mix, unit: pool[unit]})
        yield Problem("error", "over-the-mix", message, where, fix=fix)
    for unit in (unit for unit in record.mix if box_refusal(scenario, unit)):
        message = f"{name}’s counter mix cannot hold this: {box_refusal(scenario, unit)}"
        fix = fixes.clear("Take it out of the mix", (*where, "mix", unit))
        yield Problem("error", "not-for-a-mix", message, where, fix=fix)
    standing = record.levels.get(record.commitment)
    if standing and pool.total() > standing.pool_limit:
        message = (
            f"{name} has {pool.total()} counters, and a force pool limit of {standing.pool_limit}. "
            "It will have to remove some in its first production."
        )
        yield Problem("warning", "over-the-pool-limit", message, where)
    in_reserve = (
        f.count for f in scenario.forces.values() if (f.power, f.box) == (power, "reserve")
    )
    if sum(in_reserve) + bool(record.reserve) > 1:
        message = f"{name} has more than one counter in reserve. Put the others in the cup."
        yield Problem("error", "reserve-overfull", message, where)
    if min(spare(game, power, "flag"), spare(game, power, "offensive")) < 0:
        message = f"{name} has more flags or offensives in play, aid included, than it owns."
        yield Problem("error", "too-many-markers", message, where)
