"""What to convert, build and keep in the force pool, and where new counters go."""

import math
from collections import Counter
from dataclasses import replace

from engine.play.steps import Action
from engine.rulesets.crisis.board.counters import chits_of, force_pool, spare
from engine.rulesets.crisis.board.occupation import units_of
from engine.rulesets.crisis.board.relations import controlled, enemies
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.bots.outlook import turns_left
from engine.rulesets.crisis.bots.posts import Posts
from engine.rulesets.crisis.decisions import DONE, REJECT
from engine.rulesets.crisis.turn.placing import PlaceUnit, PlayUpgrade
from engine.rulesets.crisis.turn.pools import AdjustPool
from engine.rulesets.crisis.turn.production import HOLD, Convert

_WORTH = {
    "army": 1.15,
    "air_force": 0.8,
    "upgrade": 1.1,
    "fleet": 0.9,
    "submarine": 0.35,
    "fortress": 0.7,
    "logistics": 0.2,
}
_OFFENSIVE, _HELD = 0.6, 0.3
_CLUTTER = 0.12
"""An offensive that finds no work is not there for a mobilisation or a war to bring."""


def _worth(game: World, power: str, unit: str, owned: int) -> float:
    """Of one more, which falls as it nears the end of its mix."""
    record, mix = game.scenario.units[unit], game.scenario.powers[power].mix
    if record.delayed and not turns_left(game):
        return 0
    worth = _WORTH.get(record.role, 0) * (1 - 0.55 * owned / max(mix.get(unit, 1), 1))
    board = game.board
    if board.kinds[unit].element == "sea":
        held = controlled(game, power)
        worth *= len(board.coasts.intersection(held)) / max(len(held), 1)
    if record.role == "logistics" and board.restricted.isdisjoint(controlled(game, power)):
        return worth / 4
    return worth


def shopping_list(game: World, power: str, builds: int) -> tuple[float, list[str]]:
    """The best that these builds buy, and its worth."""
    unbuilt, units = Counter(game.card(power).pool), game.scenario.units
    owned, total, bought = force_pool(game, power) - unbuilt, 0.0, []
    while affordable := [unit for unit in +unbuilt if units[unit].cost <= builds]:
        worths = {unit: _worth(game, power, unit, owned[unit]) for unit in affordable}
        unit = max(worths, key=lambda each: worths[each] / units[each].cost)
        if not worths[unit]:
            break
        total, builds = total + worths[unit], builds - units[unit].cost
        bought.append(unit)
        unbuilt[unit] -= 1
        owned[unit] += 1
    return total, bought


def conversion(game: World, convert: Convert) -> list[Action]:
    power, resources = convert.seat, convert.resources
    in_play = sum(chit.kind == "offensive" for chit in chits_of(game, power))
    has_work = enemies(game, power) or any(v > 0.4 for v in Posts(game, power).targets.values())
    each = _OFFENSIVE * game.commitment(power).actions ** 0.7 * (1.15 if has_work else 0.25)
    fading = 0.87 if enemies(game, power) else 0.7
    most = min(resources, spare(game, power, "offensive") // game.options.offensives_per_resource)
    may_hold = resources and turns_left(game) and not game.card(power).reserve

    def worth(split: tuple[int, int]) -> float:
        offensives, held = split
        builds = convert.builds(game, resources - offensives - held)
        military = sum(each * fading ** (in_play + more) - _CLUTTER for more in range(offensives))
        return shopping_list(game, power, builds)[0] + military + _HELD * held

    splits = [(n, held) for n in range(most + 1) for held in range(1 + bool(may_hold))]
    offensives, held = max((split for split in splits if sum(split) <= resources), key=worth)
    return [*[Action("offensives", count=offensives)] * bool(offensives), *[HOLD] * held, DONE]


def pool_changes(game: World, adjust: AdjustPool) -> Counter[Action]:
    """How often it would take each of the actions on offer, the most urgent first."""
    power, owned, gap = adjust.seat, force_pool(game, adjust.seat), adjust.gap(game)
    sign, offered, wanted = 1 if gap > 0 else -1, list(adjust.actions(game)), Counter[Action]()

    def unit_of(action: Action) -> str:
        return game.board.kinds[action.item or action.detail].plain

    def gain(action: Action) -> float:
        unit = unit_of(action)
        worth = _worth(game, power, unit, owned[unit])
        return sign * worth / math.sqrt(game.scenario.units[unit].cost)

    for _ in range(min(abs(gap), sum(each.count for each in offered))):
        best = max((each for each in offered if wanted[each] < each.count), key=gain)
        wanted[best] += 1
        owned[unit_of(best)] += sign
    return wanted


def pool_change(game: World, adjust: AdjustPool) -> Action:
    action, count = next(iter(pool_changes(game, adjust).items()))
    return replace(action, count=count)


def placement(game: World, place: PlaceUnit) -> Action:
    posts, kind = Posts(game, place.seat), game.board.kinds[place.unit]
    offered, role = list(place.actions(game)), kind.role
    if kind.mobile and len(offered) <= 2:
        return offered[0]

    def worth(action: Action) -> float:
        if action == REJECT:
            return -1
        area = action.path[0]
        if role == "fortress":
            return posts.guards.get(area, -2) + 0.1 * (area in game.board.homes[place.seat])
        wanted = posts.for_armies.get(area, (0.0, 0.0))[0]
        if role == "logistics":
            return wanted if area in game.board.restricted else -2
        return wanted - 0.1 * len(game.units_in(area))

    return max(offered, key=worth)


def upgrade(game: World, play: PlayUpgrade) -> Action:
    """Tanks at the front first, and then one of each of the others."""
    kinds, wants = game.board.kinds, Posts(game, play.seat).for_armies
    owned = Counter(unit.type for _, unit in units_of(game, play.seat))

    def worth(action: Action) -> float:
        if action == REJECT:
            return -1
        is_army = kinds[action.detail].role == "army"
        merit = 1.3 + 0.1 * wants.get(action.path[0], (0.0, 0.0))[0] if is_army else 0.6
        return merit / (1 + owned[action.detail])

    return max(play.actions(game), key=worth)
