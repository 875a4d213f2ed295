"""What a cube, an army or an ally adds to a seat's prospects at the scorings to come."""

import functools
import math
from collections.abc import Mapping
from typing import Any

from engine.rulesets.influence.aftermath.scoring import regions_counted
from engine.rulesets.influence.aftermath.threat import threats
from engine.rulesets.influence.board.position import LOCAL, Arena
from engine.rulesets.influence.board.world import World
from engine.rulesets.influence.bots.memory import Memory
from engine.rulesets.influence.bots.purse import Purse
from engine.rulesets.influence.bots.tastes import Tastes
from engine.rulesets.influence.turn.cubes import PERMANENT, open_slots

_DOUBT = (0.15, 0.4, 0.65, 0.85, 1.2)
"""By how many cubes a lead may change, from a scoring at hand to one that is far off."""
_FILLED = (0.15, 0.4, 0.62, 0.75, 0.93)
"""The chance that one open permanent slot is filled by then."""
_TEMPORARY_LOSS = 0.05
"""For each round to come, the chance that a temporary cube is pushed out."""
_TIE, _TIE_BROKEN = -0.25, 0.5
_PIECES_PER_CUBE = 1.5

_Strength = tuple[int, int]
"""Cubes and armies."""


def _chance(lead: float, doubt: float) -> float:
    return 0.5 + 0.5 * math.tanh(lead / doubt / 2)


@functools.lru_cache(maxsize=8192)
def expected_prize(leads: tuple[float, ...], prizes: tuple[int, ...], doubt: float) -> float:
    """With this lead over each of the others."""
    worth: list[float] = [*prizes, *[0] * (len(leads) + 1)]
    for done, lead in enumerate(leads):
        ahead = _chance(lead, doubt)
        for place in range(len(leads) - done):
            worth[place] = ahead * worth[place] + (1 - ahead) * worth[place + 1]
    return worth[0]


@functools.lru_cache(maxsize=8192)
def _expected_bonuses(
    strengths: tuple[_Strength, ...], players: int, bonuses: tuple[int, ...], doubt: float
) -> tuple[float, ...]:
    """For the first of the strengths, which are the players'."""
    found = []
    for place, (cubes, armies) in enumerate(strengths[:players]):
        leads = [
            cubes - theirs + (_TIE if armies == army else math.copysign(_TIE_BROKEN, armies - army))
            for other, (theirs, army) in enumerate(strengths)
            if other != place and theirs and cubes
        ]
        found.append(expected_prize(tuple(sorted(leads)), bonuses, doubt) if cubes else 0)
    return tuple(found)


class Standing:
    def __init__(
        self, game: World, seat: str, purse: Purse, tastes: Tastes, memory: Memory
    ) -> None:
        self._game, self._seat, self._purse, self._tastes = game, seat, purse, tastes
        self._players = list(game.position.players)
        self._ranked = [
            *self._players,
            *(k for k in game.scenario.powers if k not in self._players),
        ]
        self._ranked.append(LOCAL)
        side_of = game.scenario.side_of
        self._sympathy = [1 if side_of(k) == side_of(seat) else -tastes.envy for k in self._players]
        this_round = purse.turns_this_round > 0
        self._distances = [
            min(due - game.round + 1 if due > game.round else this_round, len(_DOUBT) - 1)
            for due in set(game.options.scoring_rounds)
            if due >= game.round
        ]
        self._distances.sort()
        self._memory = memory
        self._slopes: dict[str, float] = {}
        self._premises = (
            game.round,
            this_round,
            [player.focus for player in game.position.players.values()],
            self.slope("regions_with_most_cubes"),
            self.slope("regions_with_most_armies"),
        )

    def _notes(self, region: str) -> dict[object, Any]:
        arena = self._game.position.arenas[region]
        return self._memory.notes(("region", region), (arena[:4], self._premises))

    def best_slot(self, region: str) -> tuple[float, str]:
        """The worth of a cube there, and where it should go."""
        notes = self._notes(region)
        if "slot" not in notes:
            game, found = self._game, []
            arena, row = game.position.arenas[region], game.scenario.regions[region].temporary_slots
            for slot, points in open_slots(game, region).items():
                after = arena.with_cube(self._seat, slot == PERMANENT, len(row))
                gain = self._worth(region, after) - self._worth_now(region)
                lost = 0 if slot == PERMANENT else _TEMPORARY_LOSS * min(self._purse.rounds_left, 8)
                found.append((points + gain * (1 - lost), slot))
            notes["slot"] = max(found, default=(0, ""))
        best: tuple[float, str] = notes["slot"]
        return best

    def armies(self, region: str, change: int) -> float:
        """In that region alone: see `majority` for the token."""
        notes = self._notes(region)
        if change not in notes:
            arena = self._game.position.arenas[region]
            after = arena.with_armies(self._seat, change)
            if "might" not in notes:
                notes["might"] = self._might(region, arena.armies)
            notes[change] = self._might(region, after.armies) - notes["might"]
            if self._seat in arena.permanent or self._seat in arena.temporary:
                notes[change] += self._worth(region, after) - self._worth_now(region)
        return float(notes[change])

    def majority(self, counts: str, change: int) -> float:
        game, gain = self._game, 0.0
        for token in game.scenario.majorities.values():
            if token.counts == counts:
                own = game.measure(self._seat, counts) + _TIE
                leads = [own - game.measure(k, counts) for k in self._players if k != self._seat]
                prizes = token.points[:1] if len(leads) == 1 else token.points
                before, after = tuple(leads), tuple(lead + change for lead in leads)
                for distance in self._distances:
                    doubt = _DOUBT[distance] * _PIECES_PER_CUBE
                    gain += expected_prize(after, prizes, doubt)
                    gain -= expected_prize(before, prizes, doubt)
        return gain * (1 + self._tastes.envy)

    def slope(self, effect: str) -> float:
        """What one more region is worth to its abilities of this effect, over all scorings."""
        if effect not in self._slopes:
            total = 0.0
            for ability in self._game.board.abilities[self._seat].values():
                if ability.effect == effect:
                    count = regions_counted(self._game, self._seat, ability)
                    low, high = max(0, count - 1), count + 2
                    each = (ability.points_for(high) - ability.points_for(low)) / (high - low)
                    total += each * (
                        len(self._distances) if ability.scored == "each_scoring" else 1
                    )
            self._slopes[effect] = total
        return self._slopes[effect]

    def _worth_now(self, region: str) -> float:
        notes = self._notes(region)
        if "worth" not in notes:
            notes["worth"] = self._worth(region, self._game.position.arenas[region])
        return float(notes["worth"])

    def _worth(self, region: str, arena: Arena) -> float:
        game, placed, armies = self._game, arena.permanent + arena.temporary, arena.armies
        strengths = tuple([(placed.count(who), armies.get(who, 0)) for who in self._ranked])
        bonuses, per_cube = game.scenario.regions[region].bonuses, game.options.cube_points
        total = 0.0
        for distance in self._distances:
            expected = _expected_bonuses(strengths, len(self._players), bonuses, _DOUBT[distance])
            share = 0.0
            for sympathy, bonus, strength in zip(self._sympathy, expected, strengths, strict=False):
                share += sympathy * (bonus + strength[0] * per_cube)
            total += share * _FILLED[distance] ** (arena.open_slots * self._tastes.caution)
        if slope := self.slope("regions_with_most_cubes"):
            total += slope * self._chance_of_most(arena.cubes())
        return total

    def _chance_of_most(self, counts: Mapping[str, int]) -> float:
        if self._seat not in counts or not self._distances:
            return 0
        most = max((count for who, count in counts.items() if who != self._seat), default=0)
        return _chance(counts[self._seat] - most + 0.5, _DOUBT[self._distances[0]])

    def _might(self, region: str, armies: Mapping[str, int]) -> float:
        """The threats made and suffered, this round and in those to come."""
        game, seat = self._game, self._seat
        later = self._tastes.lasting * min(self._purse.rounds_left, 3)
        zone_of, total = game.scenario.regions[region].zone_of, 0.0
        for sympathy, victim in zip(self._sympathy, self._players, strict=True):
            if victim in zone_of and armies:
                own = armies.get(victim, 0)
                rivals = game.board.rivals[victim]
                looming = sum(_chance(armies[k] - own - 0.5, 0.5) for k in rivals if k in armies)
                total -= sympathy * (len(threats(game, victim, armies)) + later * looming)
        total *= game.options.threat_loss
        if seat in zone_of and (slope := self.slope("regions_with_most_armies")):
            total += slope * self._chance_of_most(armies)
        return total
