"""Chooses capitals, teams and territories: the fairest of several tries."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from model.edits.values import EditError
from model.progress import Progress
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import counted
from model.starts.territories.capitals import capital_sites, recentred, spread_capitals
from model.starts.territories.fairness import flaws
from model.starts.territories.ground import Ground, ground_of
from model.starts.territories.growing import Growth
from model.starts.territories.symmetry import Symmetry, no_symmetry, symmetries
from model.starts.territories.wishes import FEWEST_POWERS, Wishes

_MOST_TRIES = 40
_AREAS_TRIED = 8000
"""A larger map gets fewer tries. It needs fewer, since its borders can be evened out finely."""
_LANDS_PER_USUAL_POWER = 4


class Division(NamedTuple):
    growth: Growth
    teams: list[int] | None
    """For each power, 0 or 1."""
    shares: list[float]
    """What each power is due. It is 1, or more for a member of the smaller team."""


def usual_powers(scenario: Scenario) -> int:
    """As many as the map suggests."""
    if found := symmetries(scenario):
        return found[0].order
    room = len(ground_of(scenario).lands) // _LANDS_PER_USUAL_POWER
    return max(FEWEST_POWERS, min(room, Wishes().powers))


def capital_refusal(scenario: Scenario, area_id: str) -> str | None:
    """Why the area cannot be a capital, or None if it can."""
    ground, name = ground_of(scenario), name_of(scenario.areas, area_id)
    if area_id not in ground.number or not ground.is_land[ground.number[area_id]]:
        return f"{name} is not land that can be entered. Choose another area for a capital."
    if ground.number[area_id] not in ground.lands:
        return f"{name} is cut off from the rest of the map. Link it, or choose another area."
    return None


def divide(scenario: Scenario, wishes: Wishes, progress: Progress) -> Division:
    ground = ground_of(scenario)
    chosen_ids = dict.fromkeys(wishes.capitals)
    for area_id in chosen_ids:
        if refusal := capital_refusal(scenario, area_id):
            raise EditError(refusal)
    wishes = wishes.changed(powers=max(wishes.powers, len(chosen_ids)))
    if len(ground.lands) < wishes.powers:
        raise EditError(
            f"{wishes.powers} powers need {wishes.powers} land areas that can reach each other, "
            f"and the map has {counted(len(ground.lands), 'such area')}. "
            "Add land, or have fewer powers."
        )
    symmetry, chosen = next(_ways(scenario, wishes, [ground.number[key] for key in chosen_ids]))
    chance = Random(wishes.seed)
    tries = min(_MOST_TRIES, max(1, _AREAS_TRIED // len(ground.ids)))
    choices = capital_sites(ground, symmetry, wishes.powers)
    divisions = []
    for done in range(tries):
        progress(done / tries * 0.7, "Dividing")
        sites = choices[done % len(choices)]
        capitals = spread_capitals(ground, symmetry, chance, sites, chosen, wishes.powers)
        rough = _grown(ground, symmetry, chance, capitals, wishes)
        capitals = recentred(rough.growth, chance, len(chosen))
        divisions.append(_grown(ground, symmetry, chance, capitals, wishes))
        divisions[-1].growth.even_out()
    return min(divisions, key=lambda division: flaws(division.growth, division.teams))


def _ways(
    scenario: Scenario, wishes: Wishes, chosen: list[int]
) -> Iterator[tuple[Symmetry, list[int]]]:
    """Each symmetry that the wishes allow, with the chosen capitals and their copies."""
    ground = ground_of(scenario)
    for symmetry in symmetries(scenario):
        capitals = list(dict.fromkeys(copy for area in chosen for copy in symmetry.copies(area)))
        sites = sum(map(symmetry.can_share, ground.lands))
        if (
            wishes.powers % symmetry.order == 0
            and not (wishes.teams and symmetry.order % 2)
            and len(capitals) <= wishes.powers <= sites
            and all(map(symmetry.can_share, chosen))
            and symmetry.following[ground.lands[0]] in ground.lands
        ):
            yield symmetry, capitals
    yield no_symmetry(ground), chosen


def _grown(
    ground: Ground, symmetry: Symmetry, chance: Random, capitals: list[int], wishes: Wishes
) -> Division:
    teams = _teams(ground, symmetry, capitals) if wishes.teams else None
    shares = [1.0] * len(capitals)
    if teams:
        shares = [max(map(teams.count, teams)) / teams.count(team) for team in teams]
    growth = Growth(ground, symmetry, capitals, shares)
    wanted = round(len(ground.lands) * (100 - wishes.neutral) / 100)
    # What will not go round evenly stays neutral, unless nothing may.
    growth.grow(chance, wanted - wanted % len(capitals) if wishes.neutral else wanted)
    return Division(growth, teams, shares)


def _teams(ground: Ground, symmetry: Symmetry, capitals: Sequence[int]) -> list[int]:
    """Two blocs of neighbours. On a symmetric map each is the other's copy."""
    half_turn = symmetry.order // 2
    from_first = ground.distances(capitals[:1])
    rival = capitals[half_turn] if half_turn else max(capitals, key=from_first.__getitem__)
    from_rival = ground.distances([rival])
    bloc: list[int] = []
    for capital in sorted(capitals, key=lambda area: from_first[area] - from_rival[area]):
        if len(bloc) < len(capitals) // 2 and symmetry.copies(capital)[half_turn] not in bloc:
            bloc.append(capital)
    return [int(capital not in bloc) for capital in capitals]
