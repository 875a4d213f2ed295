"""The rules of fire, as pure functions over rosters. They roll no dice and know no map.

A cycle is the list that `volleys` gives. For each volley, `shots` gives the values that fire,
`luck.throw` the dice that these come to, and `after_hits` what is left. To choose losses one by
one, `targets` says whom the next hit may fall on and `after_losses` applies it. `next_cycle`
then closes the cycle.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from engine.rulesets.conquest.board.units import Unit, without
from model.schema.catalogues import Element

Stage = Literal[
    "anti_air",
    "opening",
    "air_strike",
    "at_guns",
    "surprise",
    "bombardment",
    "missile",
    "opening_defence",
    "air_defence",
    "attack",
    "defence",
]
Reach = Literal["aircraft_first", "land", "surface", "unhidden", "anything"]

# Opening fire is simultaneous, so defenders that have a part in it fire even if they are hit.
_OPENING_DEFENCE: tuple[Stage, ...] = ("opening_defence", "air_defence")
_DEFENCE_STAGES: tuple[Stage, ...] = (*_OPENING_DEFENCE, "defence")
_USUAL_STAGES: tuple[Stage, ...] = (
    "opening",
    "air_strike",
    "bombardment",
    *_OPENING_DEFENCE,
    "attack",
    "defence",
)
_SURPRISE_STAGES: tuple[Stage, ...] = (
    "opening",
    "at_guns",
    "surprise",
    "bombardment",
    "attack",
    "defence",
)
# The narrowest fire comes first, so that no hit is wasted on a unit that others could have taken.
_REACHES: tuple[Reach, ...] = ("aircraft_first", "land", "surface", "unhidden", "anything")


class Lift(NamedTuple):
    """The support that one unit gives in this battle."""

    bonus: int
    takers: int
    types: tuple[str, ...]
    """With none, it helps every type."""


class Combatant(NamedTuple):
    """A unit with its numbers for this battle: terrain, bases and technology are counted in."""

    unit: Unit
    element: Element
    value: int
    cost: int
    dice: int = 1
    strikes_first: bool = False
    hits_aircraft: bool = True
    anti_air: int = 0
    fears_guns: bool = False
    answers_surprise: bool = False
    aims_at_guns: bool = False
    spare_hits: int = 0
    """How many more it can take and fight on."""
    lifts: tuple[Lift, ...] = ()
    ambushes: bool = False
    """It strikes first in the first cycle only."""
    hunts_submarines: bool = False
    is_bomber: bool = False
    tags_along: bool = False
    """A raider that only guns and aircraft can hit, and that leaves after the first cycle."""
    falls_last: bool = False
    hides: bool = False
    """Aircraft hit it only while their side hunts submarines."""


Roster = tuple[Combatant, ...]


class Engagement(NamedTuple):
    attackers: Roster
    defenders: Roster
    guns: Roster = ()
    """Anti-aircraft units that do not otherwise fight."""
    bombarding: Roster = ()
    doomed: Roster = ()
    """Defenders that have been hit in this cycle, and still fire in it."""
    waiting: Roster = ()
    """A landing that is held back until after the surprise."""
    guns_have_fired: bool = False
    surprise: bool = False
    bombard_victims_fire: bool = True
    doomed_attackers: Roster = ()
    """Those that opening fire has hit in this cycle, and that still fire in it."""
    guns_pick_victims: bool = False
    air_opening_fire: bool = False
    dogfight_value: int = 0
    """With 0 there can be no dogfight here."""
    low_luck: bool = False
    aircraft_need_hunter: bool = False


class Volley(NamedTuple):
    stage: Stage
    reach: Reach
    aimed_at: Unit | None = None
    """Guns that pick their victims fire a volley at each kind of aircraft."""

    @property
    def hits_attackers(self) -> bool:
        return self.stage == "anti_air" or self.stage in _DEFENCE_STAGES


def volleys(engagement: Engagement) -> list[Volley]:
    """This cycle's fire, in order. A volley may find that it has nothing left to fire at."""
    cycle = [] if engagement.surprise else _anti_air_volleys(engagement)
    firing = {(stage, _reach(engagement, stage, shooter)) for stage, shooter in _firing(engagement)}
    stages = _SURPRISE_STAGES if engagement.surprise else _USUAL_STAGES
    return cycle + [
        Volley(stage, reach) for stage in stages for reach in _REACHES if (stage, reach) in firing
    ]


def shots(engagement: Engagement, volley: Volley) -> list[int]:
    """The value of each shot, lowest first."""
    exposed = _exposed(engagement, volley)
    if not exposed:
        return []
    if volley.stage == "anti_air":
        return [anti_air_value(engagement)] * len(exposed)
    if volley.stage == "missile":
        return [launcher.value for launcher in engagement.bombarding]
    return sorted(
        shooter.value
        for stage, shooter in _firing(engagement)
        if stage == volley.stage and _reach(engagement, stage, shooter) == volley.reach
        for _ in range(shooter.dice)
    )


def targets(engagement: Engagement, volley: Volley) -> Sequence[Combatant]:
    """Whom the next hit may fall on. Spare hits are always used first."""
    exposed = _exposed(engagement, volley)
    if volley.reach == "aircraft_first" and _has_aircraft(exposed):
        exposed = [target for target in exposed if target.element == "air"]
    if sturdy := [target for target in exposed if target.spare_hits]:
        return sturdy
    return [target for target in exposed if not target.falls_last] or exposed


def loss_order(roster: Sequence[Combatant]) -> list[Combatant]:
    """The default: the cheapest first, and then the weakest."""
    return sorted(roster, key=lambda member: (member.cost, member.value * member.dice))


def after_hits(
    engagement: Engagement,
    volley: Volley,
    hits: int,
    order: Callable[[Sequence[Combatant]], list[Combatant]] = loss_order,
) -> Engagement:
    """Hits with nobody to fall on are wasted."""
    while hits and (struck := order(targets(engagement, volley))[:hits]):
        engagement = after_losses(engagement, volley, struck)
        hits -= len(struck)
    return engagement


def after_losses(engagement: Engagement, volley: Volley, struck: Sequence[Combatant]) -> Engagement:
    """Each of these targets takes one hit."""
    if volley.stage == "at_guns":
        return engagement._replace(guns=_less_a_hit(engagement.guns, struck))
    lost = (victim for victim in struck if not victim.spare_hits)
    replying = tuple(victim for victim in lost if _fires_back(engagement, volley.stage, victim))
    if volley.hits_attackers:
        return engagement._replace(
            attackers=_less_a_hit(engagement.attackers, struck),
            doomed_attackers=engagement.doomed_attackers + replying,
        )
    return engagement._replace(
        defenders=_less_a_hit(engagement.defenders, struck), doomed=engagement.doomed + replying
    )


def next_cycle(engagement: Engagement) -> Engagement:
    if not engagement.surprise:
        return engagement._replace(
            attackers=tuple(
                member._replace(ambushes=False) if member.ambushes else member
                for member in engagement.attackers
                if not member.tags_along
            ),
            doomed=(),
            doomed_attackers=(),
            bombarding=(),
            guns_have_fired=True,
        )
    attackers = tuple(
        attacker._replace(
            ambushes=False, aims_at_guns=False, fears_guns=_is_airborne_target(attacker)
        )
        for attacker in engagement.attackers
    )
    return engagement._replace(
        attackers=attackers + engagement.waiting,
        bombarding=engagement.bombarding if engagement.waiting else (),
        doomed=(),
        waiting=(),
        surprise=False,
    )


def is_decided(engagement: Engagement) -> bool:
    return not (engagement.attackers and engagement.defenders)


def is_stalemate(engagement: Engagement) -> bool:
    """Whether nobody could hit anything in the coming cycle."""
    return not any(targets(engagement, volley) for volley in volleys(engagement))


def _is_airborne_target(attacker: Combatant) -> bool:
    # Paratroops are on the ground by the time that surprised guns open fire.
    return attacker.fears_guns and attacker.element == "air"


def anti_air_value(engagement: Engagement) -> int:
    if engagement.guns_have_fired:
        return 0
    return max((gun.anti_air for gun in engagement.guns + engagement.defenders), default=0)


def hunts_submarines(roster: Roster) -> bool:
    return any(member.hunts_submarines for member in roster)


def is_dogfight(engagement: Engagement) -> bool:
    return (
        engagement.dogfight_value > 0
        and _has_aircraft(engagement.attackers + engagement.doomed_attackers)
        and _has_aircraft(engagement.defenders + engagement.doomed)
    )


def supported(roster: Roster) -> Roster:
    """With the values that support gives them, whatever order they stand in."""
    givers = [
        (lift, member.unit.type) for member in roster if member.lifts for lift in member.lifts
    ]
    if not givers:
        return roster
    lifted, counts = list(roster), Counter(givers)
    able = sorted(
        (-member.dice, member.value, member.unit.type, member.unit.power or "", at)
        for at, member in enumerate(roster)
        if member.value
    )
    # The greatest bonus first, and of equal ones the narrowest, so that fewest go unused.
    for lift, giver in sorted(counts, key=lambda key: (-key[0].bonus, *_breadth(key[0]), key[1])):
        is_alone = counts[lift, giver] == 1
        takers = [
            entry
            for entry in able
            if (not lift.types or entry[2] in lift.types) and not (is_alone and entry[2] == giver)
        ][: lift.takers * counts[lift, giver]]
        for *_, at in takers:
            lifted[at] = roster[at]._replace(value=roster[at].value + lift.bonus)
        able = [entry for entry in able if lifted[entry[-1]] is roster[entry[-1]]]
    return tuple(lifted)


def _breadth(lift: Lift) -> tuple[bool, int, Lift]:
    return not lift.types, len(lift.types), lift


def in_dogfight(roster: Roster, value: int, defending: bool) -> Roster:
    """With the values that its aircraft have in a dogfight."""
    return tuple(
        member._replace(value=value)
        if member.element == "air" and member.value and not (defending and member.is_bomber)
        else member
        for member in roster
    )


def _has_aircraft(roster: Sequence[Combatant]) -> bool:
    return any(member.element == "air" and not member.tags_along for member in roster)


def _less_a_hit(roster: Roster, struck: Sequence[Combatant]) -> Roster:
    left = list(without(roster, (victim for victim in struck if not victim.spare_hits)))
    for victim in struck:
        if victim.spare_hits:
            left[left.index(victim)] = victim._replace(spare_hits=victim.spare_hits - 1)
    return tuple(left)


def _anti_air_volleys(engagement: Engagement) -> list[Volley]:
    if not anti_air_value(engagement):
        return []
    if not engagement.guns_pick_victims:
        return [Volley("anti_air", "anything")]
    kinds = dict.fromkeys(_aim(member) for member in engagement.attackers if member.fears_guns)
    return [Volley("anti_air", "anything", unit) for unit in kinds]


def _aim(flier: Combatant) -> Unit:
    """Without its damage, which changes while the guns fire."""
    return flier.unit._replace(damage=0) if flier.unit.damage else flier.unit


def _exposed(engagement: Engagement, volley: Volley) -> Sequence[Combatant]:
    if volley.stage == "anti_air":
        fliers = (attacker for attacker in engagement.attackers if attacker.fears_guns)
        return [flier for flier in fliers if volley.aimed_at in (None, _aim(flier))]
    if volley.stage == "at_guns":
        return engagement.guns
    roster = engagement.attackers if volley.hits_attackers else engagement.defenders
    match volley.reach:
        case "aircraft_first":
            return roster
        case "land":
            return [target for target in roster if target.element == "land"]
        case "surface":
            return [target for target in roster if target.element != "air"]
        case "unhidden":
            return [target for target in roster if not target.hides]
        case "anything":
            return [target for target in roster if not target.tags_along]


def _firing(engagement: Engagement) -> list[tuple[Stage, Combatant]]:
    """Everyone who can fire in this cycle, with its stage and at its present value."""
    attackers = supported(engagement.attackers + engagement.doomed_attackers)
    defenders = supported(engagement.defenders + engagement.doomed)
    if is_dogfight(engagement):
        attackers = in_dogfight(attackers, engagement.dogfight_value, defending=False)
        defenders = in_dogfight(defenders, engagement.dogfight_value, defending=True)
    firing = [(_attack_stage(engagement, member), member) for member in attackers if member.value]
    firing += [(_defence_stage(engagement, member), member) for member in defenders if member.value]
    if not engagement.waiting:
        firing += [("bombardment", ship) for ship in engagement.bombarding]
    return firing


def _attack_stage(engagement: Engagement, attacker: Combatant) -> Stage:
    if attacker.aims_at_guns:
        return "at_guns"
    if attacker.strikes_first or attacker.ambushes:
        return "opening"
    if engagement.surprise:
        return "attack" if attacker.element == "land" else "surprise"
    return "air_strike" if engagement.air_opening_fire and attacker.element == "air" else "attack"


def _defence_stage(engagement: Engagement, defender: Combatant) -> Stage:
    if engagement.surprise:
        return "defence"
    if defender.strikes_first:
        return "opening_defence"
    return "air_defence" if engagement.air_opening_fire and defender.element == "air" else "defence"


def _reach(engagement: Engagement, stage: Stage, shooter: Combatant) -> Reach:
    """With no aircraft to face, a dogfight's reaches cover everything, so they need not change."""
    if stage == "defence" and engagement.surprise and not shooter.answers_surprise:
        return "land"
    if not shooter.hits_aircraft:
        return "surface"
    if engagement.dogfight_value and shooter.element == "air":
        return "land" if shooter.is_bomber and stage not in _DEFENCE_STAGES else "aircraft_first"
    if engagement.aircraft_need_hunter and shooter.element == "air":
        attack = engagement.attackers + engagement.doomed_attackers
        side = engagement.defenders + engagement.doomed if stage in _DEFENCE_STAGES else attack
        return "anything" if hunts_submarines(side) else "unhidden"
    return "anything"


def _fires_back(engagement: Engagement, stage: Stage, victim: Combatant) -> bool:
    match stage:
        case "opening_defence":
            return hunts_submarines(engagement.attackers + engagement.doomed_attackers)
        case "opening" if hunts_submarines(engagement.defenders + engagement.doomed):
            return True
        case "bombardment" if engagement.bombard_victims_fire:
            return True
        case "opening" | "air_strike" | "bombardment":
            return _defence_stage(engagement, victim) in _OPENING_DEFENCE
        case "surprise":
            return victim.answers_surprise
    return stage == "attack"
