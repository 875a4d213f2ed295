"""A power's counters: how many it has of each, and gaining them."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from engine.rulesets.crisis.board.position import Chit, Unit
from engine.rulesets.crisis.board.world import World

Marker = Literal["flag", "offensive"]


def chits_of(game: World, power: str) -> Iterator[Chit]:
    """In the cup, on the turn track, in reserve or in hand."""
    position = game.position
    held = (position.cards[power].reserve, position.in_hand)
    return (
        chit for chit in (*position.cup, *position.track, *held) if chit and chit.power == power
    )


def spare(game: World, power: str, marker: Marker) -> int:
    """How many are in its available box."""
    record = game.scenario.powers[power]
    out = sum(chit.kind == marker for chit in chits_of(game, power))
    if marker == "flag":
        return record.flags - out
    return record.offensives - out - sum(aid.power == power for aid in game.position.aid)


def to_cup(game: World, chit: Chit) -> None:
    """Its owner may still put it in an empty reserve."""
    game.position.cup += (chit,)
    game.position.fresh += (chit,)


def gain(game: World, power: str, marker: Marker, reason: str, count: int = 1) -> None:
    """Those that it has no marker for are lost."""
    if count < 1 or power not in game.position.cards:
        return
    gained = max(0, min(count, spare(game, power, marker)))
    for _ in range(gained):
        to_cup(game, Chit(marker, power))
    if gained:
        some = f"{gained} {marker}s" if gained > 1 else marker_name(marker)
        game.note("gain", power=power, what=some, reason=reason, marker=marker, count=gained)
    if gained < count:
        game.note("none_to_gain", power=power, marker=marker, reason=reason)


def marker_name(marker: str) -> str:
    return "an offensive" if marker == "offensive" else f"a {marker}"


def units_in_play(game: World) -> Iterator[Unit]:
    """On the map, in an operation or in retreat."""
    position = game.position
    for units in position.units.values():
        yield from units
    yield from (stray.unit for stray in position.adrift)
    if operation := position.operation:
        yield from (fighter.unit for fighter in (*operation.attackers, *operation.defenders))


def force_pool(game: World, power: str) -> Counter[str]:
    """Every unit and upgrade marker, built or not, by the front of its counter."""
    kinds = game.board.kinds
    pool = Counter(game.card(power).pool)
    pool.update(chit.unit for chit in chits_of(game, power) if chit.unit)
    pool.update(kinds[unit.type].plain for unit in units_in_play(game) if unit.power == power)
    return pool


def in_storage(game: World, power: str) -> Counter[str]:
    """The part of its mix that is not in its force pool."""
    return Counter(game.scenario.powers[power].mix) - force_pool(game, power)


def chit_name(game: World, chit: Chit) -> str:
    """Such as "Germany's flag" or "a crisis marker"."""
    if chit.power is None:
        return "a crisis marker" if chit.kind == "crisis" else "the civil war marker"
    return f"{game.power_name(chit.power)}’s {chit_noun(game, chit)}"


def chit_noun(game: World, chit: Chit) -> str:
    return game.unit_name(chit.unit) if chit.unit else chit.kind.replace("_", " ")


def wake(game: World, awaited: str, powers: tuple[str, ...] = ()) -> None:
    """Powers that wished not to be asked to trump until this are asked again."""
    for power in powers or game.active_powers():
        if game.card(power).waiting_for == awaited:
            game.mark(power, waiting_for="")
