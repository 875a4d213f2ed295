"""One side's half of an engagement, which remembers what the rules of fire have said about it.

A battle passes through many thousands of positions, but each side through far fewer. Keeping the
sides apart rests on two properties of the rules. Whom a side loses does not depend on its enemy.
What it rolls depends only on which elements its enemy has, except for anti-aircraft fire.
"""

import functools
from collections.abc import Callable
from typing import NamedTuple

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.combat.engagement import (
    Combatant,
    Engagement,
    Roster,
    Volley,
    after_hits,
    next_cycle,
    shots,
)
from engine.rulesets.conquest.odds.dice import Chances, hit_chances
from engine.rulesets.conquest.odds.plan import BattlePlan, LossPolicy

_NOBODY = Unit(None, "")


class Camp:
    """Makes one side's halves. Equal ones are one object, and so compare at once."""

    def __init__(self, policy: LossPolicy, die_sides: int) -> None:
        self.policy, self.die_sides = policy, die_sides
        self._halves: dict[Engagement, Half] = {}

    def half(self, part: Engagement) -> "Half":
        return self._halves.setdefault(part, Half(self, part))


class Half:
    def __init__(self, camp: Camp, part: Engagement) -> None:
        self._camp = camp
        self.part = part
        """The engagement without the enemy."""
        self._struck: dict[tuple[Volley, int], Half] = {}
        self._descents: dict[Volley, list[Half]] = {}
        self._chances: dict[tuple[Volley, Half], Chances] = {}

    @functools.cached_property
    def fighters(self) -> Roster:
        """Raiders that only tag along are no part of the result."""
        members = self.part.attackers + self.part.waiting + self.part.defenders
        return tuple([member for member in members if not member.tags_along])

    @functools.cached_property
    def size(self) -> int:
        """The hits that would destroy it."""
        members = self.part.attackers + self.part.waiting + self.part.defenders + self.part.guns
        return len(members) + sum([member.spare_hits for member in members])

    @functools.cached_property
    def closed(self) -> "Half":
        """As the next cycle finds it."""
        part = next_cycle(self.part)
        return self if part == self.part else self._camp.half(part)

    @functools.cached_property
    def kinds(self) -> "Half":
        """With one unit of each kind, which is enough to settle the order of fire."""
        return self._reduced(lambda roster: tuple(dict.fromkeys(roster)))

    @functools.cached_property
    def outline(self) -> "Half":
        """With one blank unit of each element, which is all that the enemy's dice depend on."""
        return self._reduced(_blanks)

    def chances(self, volley: Volley, enemy: "Half") -> Chances:
        """Of each number of hits, when it fires."""
        target = enemy if volley.stage == "anti_air" else enemy.outline
        chances = self._chances.get((volley, target))
        if chances is None:
            sides = Sides(target, self) if volley.hits_attackers else Sides(self, target)
            values = shots(sides.engagement(), volley)
            chances = hit_chances(values, self._camp.die_sides, self.part.low_luck)
            self._chances[volley, target] = chances
        return chances

    def struck(self, volley: Volley, hits: int) -> "Half":
        left = self._struck.get((volley, hits))
        if left is None:
            part = after_hits(self.part, volley, hits, self._camp.policy.order)
            left = self._struck[volley, hits] = self._camp.half(part)
        return left

    def descent(self, volley: Volley, most: int) -> list["Half"]:
        """After no hits, one, two and so on, up to at least `most`."""
        steps = self._descents.setdefault(volley, [self])
        while len(steps) <= most:
            # Hit by hit is far quicker, but one volley spreads its damage over the ships.
            steps.append(
                self.struck(volley, len(steps))
                if self._is_armoured
                else steps[-1].struck(volley, 1)
            )
        return steps

    @functools.cached_property
    def _is_armoured(self) -> bool:
        return any(member.spare_hits > 1 for member in self.fighters)

    def _reduced(self, reduce: Callable[[Roster], Roster]) -> "Half":
        fields = (reduce(held) if held and isinstance(held, tuple) else held for held in self.part)
        return self._camp.half(Engagement._make(fields))


class Sides(NamedTuple):
    attack: Half
    defence: Half

    def engagement(self) -> Engagement:
        held = self.defence.part
        return self.attack.part._replace(
            defenders=held.defenders, guns=held.guns, doomed=held.doomed
        )

    def facing(self, volley: Volley) -> tuple[Half, Half]:
        """The half that fires, and the half that is fired at."""
        return (self.defence, self.attack) if volley.hits_attackers else self

    def chances(self, volley: Volley) -> Chances:
        firing, target = self.facing(volley)
        return firing.chances(volley, target)

    def struck(self, volley: Volley, hits: int) -> "Sides":
        if volley.hits_attackers:
            return Sides(self.attack.struck(volley, hits), self.defence)
        return Sides(self.attack, self.defence.struck(volley, hits))

    def closed(self) -> "Sides":
        return Sides(self.attack.closed, self.defence.closed)


def sides_of(plan: BattlePlan) -> Sides:
    whole = plan.engagement
    attack = whole._replace(defenders=(), guns=(), doomed=())
    defence = whole._replace(attackers=(), bombarding=(), waiting=(), doomed_attackers=())
    return Sides(
        Camp(plan.attack_losses, plan.die_sides).half(attack),
        Camp(plan.defence_losses, plan.die_sides).half(defence),
    )


def _blanks(roster: Roster) -> Roster:
    seen = sorted({(member.element, member.tags_along, member.hides) for member in roster})
    return tuple(
        Combatant(_NOBODY, element, 0, 0, tags_along=tags, hides=hides)
        for element, tags, hides in seen
    )
