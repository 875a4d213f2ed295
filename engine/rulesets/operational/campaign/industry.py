"""What cities yield in a season, and what capture, evacuation and bombing do to that."""

from engine.rulesets.operational.board.position import Evacuation
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.schema.catalogues import Industry
from engine.rulesets.operational.schema.points import Purse
from engine.rulesets.operational.supply.lines import Lines

_SEASONS_IN_TRANSIT = 2
_HITS_TO_DESTROY, _HITS_TO_DEVASTATE = 3, 6
_DISPLACED_SHARE = 0.5


def icons_in(game: War, area: str) -> dict[str, int]:
    """Those that have not been evacuated."""
    is_evacuated = any(each.hex == area for each in game.position.evacuations)
    return {
        key: count
        for key, count in game.scenario.areas[area].resources.items()
        if not (is_evacuated and game.scenario.resources[key].is_factory)
    }


def _has_factories(game: War, area: str) -> bool:
    return any(game.scenario.resources[key].is_factory for key in icons_in(game, area))


def evacuate_factories(game: War, area: str, power: str) -> None:
    is_own = game.scenario.areas[area].owner == power
    if is_own and game.scenario.powers[power].evacuates_factories and _has_factories(game, area):
        game.position.evacuations += (Evacuation(power, area, _SEASONS_IN_TRANSIT),)
        game.note("factories_evacuated", power=power, area=area)


def capture_industry(game: War, area: str, former: str) -> None:
    if game.options.factory_capture:
        evacuate_factories(game, area, former)
        if _has_factories(game, area) and area not in game.position.retooling:
            game.position.retooling += (area,)


def assess_bombing(game: War) -> None:
    position, rules = game.position, game.options
    for area, hits in position.hits.items() if rules.strategic_bombing else ():
        if hits >= _HITS_TO_DESTROY:
            is_devastated = hits >= _HITS_TO_DEVASTATE
            seasons = rules.devastated_seasons if is_devastated else rules.destroyed_seasons
            position.ruined[area] = max(seasons, position.ruined.get(area, 0))
            game.note("devastated" if is_devastated else "destroyed", area=area)
    position.hits = {}


def season_yield(game: War, power: str) -> Purse:
    scenario, board, lines = game.scenario, game.board, Lines(game, power)
    # An icon in open country has no line of its own, and is supplied as a unit there would be.
    supplied = lines.supplied_cities | lines.supplied() & ~board.city_bits
    total = scenario.powers[power].season_income.purse
    for area in board.industry:
        if game.owner(area) == power and supplied & board.bit(area):
            for key, count in icons_in(game, area).items():
                icon = scenario.resources[key]
                total = total.plus(icon.yields.purse, count * _share(game, power, area, icon))
    for moved in game.position.evacuations:
        if moved.power == power and not moved.seasons_left:
            for key, count in scenario.areas[moved.hex].resources.items():
                if (icon := scenario.resources[key]).is_factory:
                    total = total.plus(icon.yields.purse, count * _DISPLACED_SHARE)
    return total


def _share(game: War, power: str, area: str, icon: Industry) -> float:
    is_at_home = game.board.side_homes[game.board.side[power]] & game.board.bit(area)
    if icon.home_only and not is_at_home:
        return 0
    if icon.can_be_bombed and game.position.ruined.get(area):
        return 0
    if not (icon.is_factory and game.options.factory_capture):
        return 1
    if area in game.position.retooling:
        return 0
    return 1 if game.are_friends(power, game.scenario.areas[area].owner) else _DISPLACED_SHARE


def let_a_season_pass(game: War) -> None:
    position = game.position
    position.retooling = ()
    position.ruined = {area: left - 1 for area, left in position.ruined.items() if left > 1}
    position.evacuations = tuple(
        each._replace(seasons_left=max(each.seasons_left - 1, 0)) for each in position.evacuations
    )
