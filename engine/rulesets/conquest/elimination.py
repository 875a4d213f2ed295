"""When a power is out of the game, and what becomes of all that it had."""

from engine.rulesets.conquest.board.units import Unit, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.stranded import rescue_stranded


def eliminate_the_beaten(game: War, mover: str) -> None:
    """As the mover's turn ends."""
    if game.options.elimination == "never":
        return
    for power in game.scenario.powers:
        if power not in game.eliminated and _is_beaten(game, power):
            conqueror = _conqueror(game, power, mover)
            game.eliminated += (power,)
            game.note("eliminated" + ("_by" if conqueror else ""), power=power, by=conqueror)
            _share_out_treasury(game, power, conqueror)
            _share_out_units(game, power, conqueror)
            _share_out_land(game, power, conqueror)


def is_out(game: War, power: str) -> bool:
    """Whether it has no more turns."""
    return power in game.eliminated and game.options.eliminated_units != "fight_on"


def _is_beaten(game: War, power: str) -> bool:
    rule, board = game.options.elimination, game.board
    if rule == "its_capitals" and board.capitals[power]:
        return not any(game.is_friendly(power, area) for area in board.capitals[power])
    if not board.seas.issuperset(game.areas_of(power)):
        return False
    units = (unit for stack in game.position.units.values() for unit in with_cargo(stack))
    return rule != "all_its_land_and_units" or all(unit.power != power for unit in units)


def _conqueror(game: War, power: str, mover: str) -> str | None:
    """Whoever holds its capital, or else has just moved."""
    out = {*game.board.friends[power], *game.eliminated}
    claimants = [*map(game.owner, game.board.capitals[power]), mover]
    return next((each for each in claimants if each and each not in out), None)


def _share_out_treasury(game: War, power: str, conqueror: str | None) -> None:
    position = game.position
    if conqueror and game.options.eliminated_money == "go_to_the_conqueror":
        game.change_money(conqueror, position.money[power])
        for resource, amount in position.stocks[power].items():
            game.change_stock(conqueror, resource, amount)
    position.money[power], position.stocks[power] = 0, {}
    position.ordered_units[power] = position.ordered_bases[power] = ()


def _share_out_units(game: War, power: str, conqueror: str | None) -> None:
    """Units that would change hands on another's ground, or among new enemies, vanish instead."""
    fate = game.options.eliminated_units
    if fate == "fight_on":
        return
    heir = conqueror if fate == "go_to_the_conqueror" else None

    def handed_over(unit: Unit) -> Unit:
        cargo = tuple(handed_over(each) for each in unit.cargo if each.power == power)
        return Unit(heir, unit.type, cargo, unit.damage)

    for area in game.board.areas:
        own = [
            unit for unit in game.own_units(power, area) if area in game.board.standing[unit.type]
        ]
        game.position.units[area] = tuple(
            unit._replace(cargo=tuple(each for each in unit.cargo if each.power != power))
            for unit in game.position.units[area]
            if unit.power != power
        )
        is_welcome = game.owner(area) in (power, None) or game.is_friendly(heir, area)
        if fate != "vanish" and is_welcome and not game.enemy_units(heir, area):
            game.add_units(area, map(handed_over, own))
    for sea in game.board.areas:
        if sea in game.board.seas:
            rescue_stranded(game, sea)


def _share_out_land(game: War, power: str, conqueror: str | None) -> None:
    heir = conqueror if game.options.eliminated_land == "goes_to_the_conqueror" else None
    for area in game.areas_of(power):
        holders = [unit.power for unit in game.position.units[area]]
        if power not in holders:
            game.change_owner(area, holders[0] if holders else heir)
            game.note("inherit", area=area, power=game.owner(area))
