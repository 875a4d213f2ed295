"""Checks on areas, homes, resources and civil wars."""

from collections.abc import Iterator

from engine.rulesets.crisis.board.relations import is_country
from engine.rulesets.crisis.board.routes import production_sites, supplied
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.schema.board import CrisisArea
from engine.validation import fixes
from engine.validation.problem import Fix, Problem, Severity
from model.schema.introspection import describe_fields

_NOT_AT_SEA = ("owner", "home_of", "resistance", "resources", "divided", "civil_war", "aid")


def problems(game: World) -> Iterator[Problem]:
    for key, area in game.board.areas.items():
        yield from _at_sea(key, area) if area.kind == "sea" else _on_land(game, key, area)
    for power in game.active_powers():
        yield from _homeland(game, power)


def _about(
    severity: Severity, code: str, key: str, message: str, fix: Fix | None = None
) -> Problem:
    return Problem(severity, code, message, ("areas", key), (key,), fix=fix)


def _at_sea(key: str, area: CrisisArea) -> Iterator[Problem]:
    for name in (name for name in _NOT_AT_SEA if getattr(area, name)):
        title = describe_fields(CrisisArea)[name].title
        message = f"{area.name or key} is a sea, where “{title}” means nothing. Clear it."
        fix = fixes.clear("Clear it", ("areas", key, name))
        yield _about("warning", "set-at-sea", key, message, fix)


def _on_land(game: World, key: str, area: CrisisArea) -> Iterator[Problem]:
    name, position, controller = game.board.name(key), game.position, game.owner(key)
    is_cut_off = controller and key in position.resources and key not in supplied(game, controller)
    if controller and is_cut_off and production_sites(game, controller):
        message = (
            f"{game.power_name(controller)} has no line of communications to {name}, and "
            "cannot collect its resources. Give it a way there, or accept this."
        )
        yield _about("warning", "resource-cut-off", key, message)
    if area.civil_war and (area.divided or controller or not is_country(game, key)):
        message = (
            f"{name} cannot have a civil war of its own: that needs a country that nobody "
            "controls, outside the divided lands."
        )
        fix = fixes.clear("End the civil war", ("areas", key, "civil_war"))
        yield _about("error", "misplaced-civil-war", key, message, fix)
    elif area.aid and not (area.civil_war or (area.divided and position.lands_divided)):
        message = f"There is aid in {name}, but no civil war. Start one, or take the aid away."
        fix = fixes.clear("Take the aid away", ("areas", key, "aid"))
        yield _about("error", "aid-without-war", key, message, fix)
    markers = [unit for unit in game.units_in(key) if game.scenario.units[unit.type].faction]
    markers = [unit for unit in markers if game.board.kinds[unit.type].role == "minor_army"]
    if markers and not area.divided:
        message = f"A faction marker stands in {name}, which is not a divided land. Move it."
        fix = fixes.change("Make it a divided land", ("areas", key, "divided"), True)
        yield _about("warning", "faction-abroad", key, message, fix)
    elif len(markers) > 1:
        message = f"{name} has {len(markers)} faction markers. A country holds only one."
        yield _about("error", "factions-together", key, message)


def _homeland(game: World, power: str) -> Iterator[Problem]:
    board, name = game.board, game.power_name(power)
    capitals = [key for key, area in board.areas.items() if area.capital_of == power]
    if len(capitals) > 1:
        message = f"{name} has {len(capitals)} capitals. Keep one."
        yield Problem("warning", "many-capitals", message, ("powers", power), tuple(capitals))
    for key in (key for key in capitals if key not in board.homes[power]):
        message = f"{name}’s capital, {board.name(key)}, is not one of its home areas. Make it one."
        home = board.areas[key].changed(home_of=power, colony=False)
        fix = fixes.change(
            "Make it a home area", ("areas", key), home.model_dump(exclude_unset=True)
        )
        yield _about("warning", "capital-abroad", key, message, fix if key in board.lands else None)
    if not production_sites(game, power):
        message = (
            f"{name} has no production site, so it collects and places nothing. Give one of its "
            "home areas a permanent industrial resource."
        )
        yield Problem(
            "warning", "no-production-site", message, ("powers", power), board.homes[power]
        )
