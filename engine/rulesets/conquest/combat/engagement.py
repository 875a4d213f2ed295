"""The rules of fire, as pure functions over rosters. They roll no dice and know no map.

A cycle is the list that `volleys` gives. For each volley, `shots` says what is rolled, `targets`
whom the hits may fall on, and `after_losses` what is left. `next_cycle` then closes the cycle.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.rulesets.conquest.board.units import Unit, without
from model.schema.catalogues import Element

Stage = Literal["anti_air", "opening", "at_guns", "surprise", "bombardment", "attack", "defence"]
Reach = Literal["land", "surface", "anything"]

_USUAL_STAGES: tuple[Stage, ...] = ("anti_air", "opening", "bombardment", "attack", "defence")
_SURPRISE_STAGES: tuple[Stage, ...] = (
    "opening",
    "at_guns",
    "surprise",
    "bombardment",
    "attack",
    "defence",
)
# The narrowest fire comes first, so that no hit is wasted on a unit that others could have taken.
_REACHES: tuple[Reach, ...] = ("land", "surface", "anything")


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


class Volley(NamedTuple):
    stage: Stage
    reach: Reach

    @property
    def hits_attackers(self) -> bool:
        return self.stage in ("anti_air", "defence")


def volleys(engagement: Engagement) -> list[Volley]:
    """This cycle's fire, in order. A volley may find that it has nothing left to fire at."""
    cycle = []
    for stage in _SURPRISE_STAGES if engagement.surprise else _USUAL_STAGES:
        if stage == "anti_air":
            cycle += [Volley(stage, "anything")] if anti_air_value(engagement) else []
        elif shooters := _shooters(engagement, stage):
            reaches = [_reach(engagement, stage, shooter) for shooter in shooters]
            cycle += [Volley(stage, reach) for reach in _REACHES if reach in reaches]
    return cycle


def shots(engagement: Engagement, volley: Volley) -> list[int]:
    """For each die, the roll at or below which it hits, lowest first."""
    exposed = targets(engagement, volley)
    if not exposed:
        return []
    if volley.stage == "anti_air":
        return [anti_air_value(engagement)] * len(exposed)
    return sorted(
        shooter.value
        for shooter in _shooters(engagement, volley.stage)
        if _reach(engagement, volley.stage, shooter) == volley.reach
        for _ in range(shooter.dice)
    )


def targets(engagement: Engagement, volley: Volley) -> Sequence[Combatant]:
    if volley.stage == "anti_air":
        return [attacker for attacker in engagement.attackers if attacker.fears_guns]
    if volley.stage == "at_guns":
        return engagement.guns
    roster = engagement.attackers if volley.hits_attackers else engagement.defenders
    if volley.reach == "anything":
        return roster
    if volley.reach == "land":
        return [target for target in roster if target.element == "land"]
    return [target for target in roster if target.element != "air"]


def loss_order(roster: Sequence[Combatant]) -> list[Combatant]:
    """The default: the cheapest first, and then the weakest."""
    return sorted(roster, key=lambda member: (member.cost, member.value * member.dice))


def after_losses(engagement: Engagement, volley: Volley, lost: Sequence[Combatant]) -> Engagement:
    if volley.hits_attackers:
        return engagement._replace(attackers=without(engagement.attackers, lost))
    if volley.stage == "at_guns":
        return engagement._replace(guns=without(engagement.guns, lost))
    replying = (victim for victim in lost if _fires_back(engagement, volley.stage, victim))
    return engagement._replace(
        defenders=without(engagement.defenders, lost), doomed=(*engagement.doomed, *replying)
    )


def next_cycle(engagement: Engagement) -> Engagement:
    if not engagement.surprise:
        return engagement._replace(doomed=(), bombarding=(), guns_have_fired=True)
    attackers = tuple(
        attacker._replace(aims_at_guns=False, fears_guns=_is_airborne_target(attacker))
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


def _shooters(engagement: Engagement, stage: Stage) -> list[Combatant]:
    if stage == "defence":
        return [unit for unit in engagement.defenders + engagement.doomed if unit.value]
    if stage == "bombardment":
        return [] if engagement.waiting else list(engagement.bombarding)
    return [
        attacker
        for attacker in engagement.attackers
        if attacker.value and _attack_stage(engagement, attacker) == stage
    ]


def _attack_stage(engagement: Engagement, attacker: Combatant) -> Stage:
    if attacker.aims_at_guns:
        return "at_guns"
    if attacker.strikes_first:
        return "opening"
    return "surprise" if engagement.surprise and attacker.element != "land" else "attack"


def _reach(engagement: Engagement, stage: Stage, shooter: Combatant) -> Reach:
    if stage == "defence" and engagement.surprise and not shooter.answers_surprise:
        return "land"
    return "anything" if shooter.hits_aircraft else "surface"


def _fires_back(engagement: Engagement, stage: Stage, victim: Combatant) -> bool:
    if stage == "bombardment":
        return engagement.bombard_victims_fire
    return victim.answers_surprise if stage == "surprise" else stage == "attack"
