"""What follows when an area changes hands: booty, capitals and liberation."""

from engine.rulesets.conquest.board.units import Unit, by_type
from engine.rulesets.conquest.board.war import War


def can_be_captured(game: War, power: str, area: str) -> bool:
    """A sea changes hands only if it has an owner."""
    return game.is_enemy_held(power, area) or game.neutral_rule(area) in ("toll", "free")


def capture(game: War, power: str, area: str) -> None:
    """The power's units have the area to themselves."""
    if can_be_captured(game, power, area):
        _change_hands(game, power, area)
    _seize_installations(game, power, area)


def _change_hands(game: War, power: str, area: str) -> None:
    loser, heir = game.owner(area), _heir(game, power, area)
    government = game.board.areas[area].capital_of
    was_in_exile = government is not None and game.in_exile(government)
    game.mark_attacked(power, [loser])
    game.change_owner(area, heir)
    if heir != power:
        game.note("liberate", power=power, area=area, owner=heir)
    elif loser:
        game.note("capture", power=power, area=area, loser=loser)
    else:
        game.note("occupy", power=power, area=area)
    for base in game.position.bases[area]:
        if game.scenario.bases[base].when_captured == "is_razed":
            game.remove_base(area, base)
            game.note("raze", power=power, area=area, base=base)
    if government and game.in_exile(government) and not was_in_exile:
        _plunder(game, power, government, area)
    elif government and was_in_exile and not game.in_exile(government):
        _hand_back(game, government)


def _heir(game: War, power: str, area: str) -> str:
    first = game.board.areas[area].rightful_owner
    if first is None or first in game.eliminated or first not in game.board.friends[power]:
        return power
    return power if game.in_exile(first) and area not in game.board.capitals[first] else first


def _plunder(game: War, power: str, victim: str, capital: str) -> None:
    treasury = game.position.money[victim]
    game.change_money(victim, -treasury)
    treasury *= not game.scenario.powers[victim].burns_its_money
    game.change_money(power, treasury)
    game.note("plunder", power=power, area=capital, loser=victim, amount=treasury)


def _hand_back(game: War, freed: str) -> None:
    for area, record in game.board.areas.items():
        keeper = game.owner(area)
        if record.rightful_owner == freed and keeper != freed and game.is_friendly(freed, area):
            game.change_owner(area, freed)
            game.note("hand_back", power=keeper, area=area, owner=freed)


def _seize_installations(game: War, power: str, area: str) -> None:
    left_behind = game.enemy_units(power, area)
    heir = game.owner(area) if game.is_friendly(power, area) else power
    taken = [unit for unit in left_behind if game.kind(unit).role == "is_captured"]
    destroyed = [unit for unit in left_behind if game.kind(unit).role != "is_captured"]
    booty = [Unit(heir, unit.type, spent=heir == power) for unit in taken]
    game.exchange_units(area, left_behind, booty)
    if taken:
        game.note("seize", power=heir, area=area, units=by_type(taken))
    if destroyed:
        game.note("destroy", power=power, area=area, units=by_type(destroyed))
