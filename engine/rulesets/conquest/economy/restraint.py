"""Economic restraint: some powers may not be the first to strike at money, unless they pay."""

from collections.abc import Iterator

from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.decisions import Cap, Rule

_RESTRAINT = Rule(
    "economic restraint",
    "No enemy has struck at money yet, and this power cannot pay the penalty for being the first.",
)


def penalty(game: War, power: str) -> int:
    """What the power must pay now, to aim a raid, a rocket or a missile at money."""
    is_bound = power in game.options.restrained_powers and power not in game.position.unrestrained
    return game.options.restraint_penalty if is_bound else 0


def penalty_notice(game: War, power: str) -> str:
    """To end a label with."""
    return f", paying a penalty of {due}" if (due := penalty(game, power)) else ""


def restraint_caps(game: War, power: str) -> Iterator[Cap]:
    if penalty(game, power) > game.position.money[power]:
        yield Cap(0, _RESTRAINT)


def strike_at_money(game: War, power: str) -> None:
    """Declaring it frees the power and all of its enemies, whatever then comes of it."""
    position = game.position
    if due := penalty(game, power):
        game.change_money(power, -due)
        game.note("penalty", power=power, amount=due)
        position.unrestrained += (power,)
    enemies = (other for other in game.scenario.powers if other not in game.board.friends[power])
    if freed := [enemy for enemy in enemies if penalty(game, enemy)]:
        position.unrestrained += tuple(freed)
        game.note("restraint_ends", freed=freed)
