"""Where each power faces its enemies, and whether it needs ships to reach them."""

from collections.abc import Mapping
from typing import NamedTuple

from model.adjacency import neighbours
from model.schema.scenario import Scenario
from model.starts.territories.ground import Ground, ground_of
from model.starts.territories.realms import Realm

_MOST_LANDS_HELD_IN_DEPTH = 24


class Outlook(NamedTuple):
    front: list[str]
    """The power's lands that are as near to an enemy as its homeland gets, in the realm's order."""
    is_overseas: bool
    """No enemy can be reached by land from the capital."""
    foes: int
    """How many enemy sides its land touches."""
    is_vast: bool
    """The realms are too large to have units everywhere. The front is then one area deep."""


def outlooks(scenario: Scenario, realms: Mapping[str, Realm]) -> dict[str, Outlook]:
    ground = ground_of(scenario)
    is_vast = min(len(realm.lands) for realm in realms.values()) > _MOST_LANDS_HELD_IN_DEPTH
    found = {}
    for power, realm in realms.items():
        hostile = [
            ground.number[area]
            for other in realms
            if scenario.side_of(other) != scenario.side_of(power)
            for area in realms[other].lands
        ]
        home = ground.land_mass(ground.number[realm.lands[0]])
        front = _front(ground, realm, home, hostile)
        if is_vast:
            front = _outermost(ground, realm, front)
        foes = _foes(scenario, power, realm)
        found[power] = Outlook(front, home.isdisjoint(hostile), foes, is_vast)
    return found


def _outermost(ground: Ground, realm: Realm, front: list[str]) -> list[str]:
    held = {ground.number[area] for area in realm.lands}
    return [area for area in front if not held.issuperset(ground.around[ground.number[area]])]


def _foes(scenario: Scenario, power: str, realm: Realm) -> int:
    around = neighbours(scenario)
    owners = {scenario.areas[other].owner for area in realm.lands for other in around[area]}
    return len({scenario.side_of(owner) for owner in owners if owner} - {scenario.side_of(power)})


def _front(ground: Ground, realm: Realm, home: frozenset[int], hostile: list[int]) -> list[str]:
    away = ground.distances(hostile)
    gaps = {area: away[ground.number[area]] for area in realm.lands}
    # Land behind a thin neutral strip is as exposed as land on the border.
    reach = max(2, min(gap for area, gap in gaps.items() if ground.number[area] in home))
    return [area for area, gap in gaps.items() if gap <= reach]
