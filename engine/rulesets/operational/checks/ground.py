"""Checks of the map: hexsides, anchorages, railways, sources of supply and objectives."""

from collections.abc import Iterator

from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.board.waters import waters_of
from engine.rulesets.operational.supply.lines import Lines
from engine.validation import fixes
from engine.validation.problem import Problem
from model.geometry.borders import borders
from model.geometry.shapes import pair
from model.schema.record import name_of


def problems(game: War) -> Iterator[Problem]:
    if game.scenario.grid is None and game.scenario.areas:
        message = "The operational rules count in hexes, but this map has no hex grid."
        yield Problem("warning", "no-hex-grid", message)
    yield from _hexsides(game)
    yield from _anchorages(game)
    yield from _stray_railways(game)
    for power in game.scenario.powers:
        yield from _sources(game, power)
    yield from _objectives(game)


def _hexsides(game: War) -> Iterator[Problem]:
    scenario = game.scenario
    touching = borders(scenario.shapes, scenario.map.frame).lengths
    for key, link in scenario.links.items():
        features = [scenario.link_types[each] for each in link.types if each in scenario.link_types]
        if not features or not all(area in scenario.areas for area in link.between):
            continue
        ends, where = " and ".join(map(game.place_name, link.between)), ("links", key)
        fix = fixes.delete("Delete it", "links", key)
        if link.kind == "added" and pair(*link.between) not in touching:
            message = f"A hexside feature joins {ends}, which are not adjacent."
            yield Problem(
                "warning", "feature-without-hexside", message, where, link.between, fix=fix
            )
        elif any(each.route != "none" for each in features):
            first, second = link.between
            if second not in game.board.crossings.get(first, ()):
                message = f"The road or railway between {ends} runs where no unit can go."
                yield Problem("warning", "route-barred", message, where, link.between)


def _anchorages(game: War) -> Iterator[Problem]:
    board = game.board
    for port in board.hexes(board.anchorages):
        name, where = game.place_name(port), ("areas", port)
        if not waters_of(board).approaches[port]:
            message = (
                f"{name} has an anchorage but touches no water. Move it, or give it an estuary."
            )
            yield Problem("warning", "dry-anchorage", message, where, (port,))
        if board.bit(port) & (board.major_ports | board.naval_bases) & ~board.objectives:
            message = f"{name} is a major port or a naval base, and so should be an objective."
            fix = fixes.change("Make it an objective", (*where, "city"), name)
            yield Problem("warning", "port-not-objective", message, where, (port,), fix=fix)


def _stray_railways(game: War) -> Iterator[Problem]:
    board = game.board
    anchors = board.anchorages
    for ends in (*board.edges.values(), *board.capitals.values()):
        anchors |= ends
    stray = board.railways.members & ~board.railways.flood(anchors)
    while stray:
        line = board.railways.flood(stray & -stray)
        stray &= ~line
        hexes = tuple(board.hexes(line))
        if (line & board.supply_cities).bit_count() < 2:
            message = (
                f"The railway through {game.place_name(hexes[0])} leads to no capital, "
                "friendly edge or anchorage, nor joins two supply cities. Nothing can use it."
            )
            yield Problem("warning", "disconnected-rail", message, ("areas", hexes[0]), hexes)


def _sources(game: War, power: str) -> Iterator[Problem]:
    scenario, lines, name = game.scenario, Lines(game, power), name_of(game.scenario.powers, power)
    for key, area in scenario.areas.items():
        if area.capital_of == power and area.home not in (None, power, *scenario.nations_of(power)):
            message = f"{game.place_name(key)} is the capital of {name}, but lies outside its home."
            fix = fixes.clear("Make it home territory", ("areas", key, "home"))
            yield Problem("warning", "capital-abroad", message, ("areas", key), (key,), fix=fix)
    if not lines.railed:
        message = (
            f"{name} has no ultimate source of supply. Give it a capital, a friendly map edge, or "
            "two supply cities at home joined by rail."
        )
        yield Problem("warning", "no-supply-source", message, ("powers", power))
        return
    for unit in (*game.units_of(power), *game.units_of(power, "headquarters")):
        is_marker = game.kinds[unit.type] == "headquarters"
        state = (
            "supplied"
            if unit in lines.headquarters
            else "cut off"
            if is_marker
            else lines.state_of(unit)
        )
        if state not in ("supplied", unit.supply):
            place = game.place_name(unit.hex)
            message = f"{game.title(unit)} in {place} starts {state.replace('_', ' ')}."
            where = ("forces", unit.id.partition("#")[0])
            yield Problem("warning", "starts-unsupplied", message, where, (unit.hex,))


def _objectives(game: War) -> Iterator[Problem]:
    board = game.board
    for area in board.hexes(board.objectives) if game.stacks else ():
        rivals = {
            unit.power
            for unit in game.on_map("combat")
            if not game.are_friends(unit.power, game.owner(area))
        }
        starts = board.bits(unit.hex for unit in game.on_map("combat") if unit.power in rivals)
        if rivals and not board.ground.flood(starts) & board.bit(area):
            message = f"No enemy unit has a way overland to the objective {game.place_name(area)}."
            yield Problem("warning", "unreachable-objective", message, ("areas", area), (area,))
