"""What areas are worth, and who is strong. Values throughout the bot are in victory points."""

from collections import defaultdict
from collections.abc import Mapping

from engine.rulesets.crisis.board.counters import chits_of
from engine.rulesets.crisis.board.occupation import room
from engine.rulesets.crisis.board.position import Unit
from engine.rulesets.crisis.board.relations import (
    alliance,
    controlled,
    cubes,
    enemies,
    friends,
    ideology_score,
    may_go_to_war,
    opposes,
)
from engine.rulesets.crisis.board.routes import production_sites
from engine.rulesets.crisis.board.world import FORCES, POLITICS, World, remembered

FLAG = 0.18
"""What handing a rival a flag costs."""
MOBILISED = ("mobilisation", "total_war")

_RIVALS_LOSS, _LEADERS_LOSS = 0.35, 0.75
_RESOURCE, _LIMITED_RESOURCE = 0.2, 0.2
"""For each production to come, up to three; and once."""
_HOME_BLOW = 0.6
_MIGHT = {"army": 1.0, "air": 0.6, "naval": 0.3, "fortress": 0.5, "logistics": 0.0, "none": 0.0}
_DISTANT = 0.55
"""How much of a power's might counts where it has no land border."""


def turns_left(game: World) -> int:
    """After this one."""
    return max(0, game.position.last_turn - game.round)


@remembered(POLITICS)
def scores(game: World) -> Mapping[str, int]:
    return {side: ideology_score(game, side) for side in game.board.ideologies}


@remembered(POLITICS)
def chief_rival(game: World, power: str) -> str | None:
    """The opposing ideology with the best score."""
    totals, own = scores(game), game.board.ideology[power]
    return max((side for side in totals if side != own), key=totals.__getitem__, default=None)


def lead(game: World, power: str) -> int:
    totals = scores(game)
    return totals[game.board.ideology[power]] - totals.get(chief_rival(game, power) or "", 0)


def riches(game: World, area: str) -> float:
    turns, limited = min(turns_left(game), 3), game.board.limited
    return sum(
        _LIMITED_RESOURCE * bool(turns) if resource in limited else _RESOURCE * turns
        for resource in game.position.resources.get(area, ())
    )


def prize(game: World, power: str, area: str) -> float:
    """What taking it from its controller, or from nobody, is worth."""
    return _points(game, power, area) + riches(game, area)


@remembered(POLITICS)
def _points(game: World, power: str, area: str) -> float:
    board, loser = game.board, game.owner(area)
    record, original = board.areas[area], board.home_of.get(area)
    holder = original if original in friends(game, power) else power
    before, after = cubes(game, area), record.cubes_under(holder)

    def weight(other: str | None) -> float:
        if other is None:
            return 0
        side = board.ideology[other]
        if side == board.ideology[power]:
            return 1
        return -_LEADERS_LOSS if side == chief_rival(game, power) else -_RIVALS_LOSS

    points = after - weight(loser) * before + weight(original) * (before - after)
    is_a_blow = loser and loser == original and not record.colony
    return points + (_HOME_BLOW * after if is_a_blow else 0)


def stake(game: World, area: str) -> float:
    """What its controller stands to lose."""
    board = game.board
    record, controller = board.areas[area], game.owner(area)
    if board.home_of.get(area) != controller or controller is None:
        return 1.5 * max(cubes(game, area), 1) + riches(game, area)
    points = 1.5 if record.colony else 2.4 * record.cubes_under(None)
    is_last = all(
        game.owner(home) != controller for home in board.homes[controller] if home != area
    )
    points *= 2.5 if is_last and not record.colony else 1
    return points + riches(game, area) + (area in board.sites[controller])


@remembered(FORCES)
def armies(game: World) -> Mapping[str, list[tuple[str, int]]]:
    """By area, each army's power and its steps."""
    kinds, found = game.board.kinds, defaultdict(list)
    for area, units in game.position.units.items():
        for power, unit_type in units:
            if power and kinds[unit_type].role == "army":
                found[area].append((power, 1 + kinds[unit_type].upgraded))
    return dict(found)


def mights(game: World) -> Mapping[str, float]:
    """Forces on the map, and what the economy will soon add."""
    position, kinds = game.position, game.board.kinds
    found = dict.fromkeys(position.cards, 0.0)
    for area in sorted(position.units):
        for power, unit_type in position.units[area]:
            if power:
                kind = kinds[unit_type]
                found[power] += _MIGHT[kind.berth] * (1.5 if kind.upgraded else 1)
    for power in found:
        resources = sum(len(position.resources.get(area, ())) for area in controlled(game, power))
        # Any power that is attacked can mobilise at once.
        is_spent = game.card(power).commitment == "exhaustion"
        found[power] += 0.25 * resources * max(game.commitment(power).builds, 0 if is_spent else 2)
    return found


@remembered(POLITICS)
def land_neighbours(game: World, power: str) -> frozenset[str | None]:
    control, by_land = game.position.control, game.board.by_land
    return frozenset(control[there] for area in controlled(game, power) for there in by_land[area])


def awaited_units(game: World, power: str, role: str) -> int:
    """Those that are built, and not yet placed."""
    kinds = game.board.kinds
    return sum(kinds[chit.unit].role == role for chit in chits_of(game, power) if chit.unit)


def will_find_room(game: World, power: str, unit: str) -> bool:
    """Whether one more army or air force could be placed, after those that are awaited."""
    role = game.board.kinds[unit].role
    if role not in ("army", "air_force"):
        return True
    free = sum(room(game, Unit(power, unit), site) for site in production_sites(game, power))
    return free > awaited_units(game, power, role)


def is_armed(game: World, power: str) -> bool:
    """Whether most of the force pool that its commitment allows is on the map."""
    fielded = sum(unit.power == power for units in game.position.units.values() for unit in units)
    mix = sum(game.scenario.powers[power].mix.values())
    return fielded >= 0.65 * min(game.standing(power).pool_limit, mix)


def quarry(game: World, power: str) -> tuple[str, ...]:
    """The powers on which it would gladly make war."""
    card = game.card(power)
    is_last_chance = not turns_left(game) and lead(game, power) <= 0
    if not is_last_chance and (card.commitment not in MOBILISED or card.instability > 1):
        return ()
    if not (is_last_chance or enemies(game, power) or is_armed(game, power)):
        return ()
    might = mights(game)
    return tuple(
        victim
        for victim in game.active_powers()
        if may_go_to_war(game, power, victim)
        and _odds(game, power, victim, might) > _caution(game, power, victim)
    )


def _odds(game: World, power: str, victim: str, might: Mapping[str, float]) -> float:
    def against(target: str, powers: list[str]) -> float:
        near = land_neighbours(game, target)
        return sum(might[each] * (1 if each in near else _DISTANT) for each in sorted(set(powers)))

    helpers = [each for each in (*alliance(game, power), *enemies(game, victim)) if each != power]
    foes = [each for each in (*alliance(game, victim), *enemies(game, power)) if each != victim]
    ours = might[power] + 0.6 * against(victim, helpers)
    lurking = [
        each
        for each in land_neighbours(game, power)
        if each and opposes(game, power, each) and each not in (victim, *foes, *helpers)
    ]
    theirs = might[victim] + 0.75 * against(power, foes) + 0.25 * against(power, lurking)
    return ours / max(theirs, 1)


def _caution(game: World, power: str, victim: str) -> float:
    """The odds that it wants. It takes more risk when behind, and for a friend in need."""
    ideology, ahead = game.board.ideology, lead(game, power)
    wanted = 1.0 + 0.05 * max(-3, min(ahead, 12))
    # No home front lasts through a long war.
    wanted += 0.035 * max(0, turns_left(game) - 3) ** 2
    wanted += 0 if ideology[victim] == chief_rival(game, power) else 0.4
    if game.is_aggressor(power) and ideology[victim] not in game.position.surprised:
        wanted -= 0.35
    if any(ideology[foe] == ideology[power] for foe in enemies(game, victim)):
        wanted -= 0.4
    return wanted - 0.3 * (turns_left(game) < 2 and ahead <= 0)
