"""Areas changing hands, and whom that provokes."""

from collections.abc import Iterable

from engine.rulesets.crisis.board.counters import gain, wake
from engine.rulesets.crisis.board.relations import enemies, interests, opposes
from engine.rulesets.crisis.board.world import POLITICS, World, remembered


def provokable(game: World, actor: str, among: Iterable[str]) -> list[str]:
    """Those that oppose it, and are not yet its enemies."""
    hostile, named = enemies(game, actor), set(among)
    return [
        power
        for power in game.active_powers()
        if power in named and opposes(game, actor, power) and power not in hostile
    ]


def watching(game: World, actor: str, area: str) -> list[str]:
    """The powers that its deeds in the area would provoke."""
    return [power for power, within in _onlookers(game, actor) if area in within]


@remembered(POLITICS)
def _onlookers(game: World, actor: str) -> list[tuple[str, frozenset[str]]]:
    return [(each, interests(game, each)) for each in provokable(game, actor, game.position.cards)]


def provoke(game: World, actor: str, powers: list[str]) -> None:
    for power in powers:
        gain(game, power, "flag", f"provoked by {game.power_name(actor)}")
        wake(game, "trouble", (power,))


def take_control(game: World, power: str, area: str, holder: str | None = None) -> None:
    """For the power itself, unless another is to hold it. The caller evicts."""
    provoked = watching(game, power, area)
    game.set_control(area, holder or power)
    game.position.favours.pop(area, None)
    end_civil_war(game, area)
    provoke(game, power, provoked)


def end_civil_war(game: World, area: str) -> None:
    """All aid there goes back to its patrons."""
    position = game.position
    position.civil_wars = tuple(each for each in position.civil_wars if each != area)
    position.aid = tuple(aid for aid in position.aid if aid.area != area)
    game.forget(POLITICS)
