"""Starting forces: a held capital, manned fronts, and ships where they are needed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from engine.rulesets.conquest.board.standing import standing_refusal
from engine.rulesets.conquest.quick_setup.economy import evenly_among
from engine.rulesets.conquest.quick_setup.fronts import Outlook
from engine.rulesets.conquest.quick_setup.importance import is_city
from engine.rulesets.conquest.quick_setup.roster import Roster, price, roster_of
from engine.rulesets.conquest.schema.board import ConquestForce
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.edits.items import unused_id
from model.starts.territories.realms import Realm

_TURNS_OF_INCOME, _TURNS_PER_FOE = 4, 1
"""What starting forces cost. Given no more than the rest, a power in the middle is overrun."""
_VAST_SHARE = 0.35
"""Of that cost, for vast realms. Their incomes are high, and counters would bury the map."""
_FLEET_SHARE, _OVERSEAS_FLEET_SHARE = 0.18, 0.28
_AIR_SHARE, _STRIKE_SHARE = 0.14, 0.16
_CAPITAL_GUARDS, _VAST_CAPITAL_GUARDS, _REAR_GUARDS = 0.27, 0.12, 0.3
"""Shares of the guards. The front has the rest."""
_ESCORT_SHARE = 0.45


class _Muster:
    """One power's forces as they are bought."""

    def __init__(self, scenario: ConquestScenario, power: str, outlook: Outlook) -> None:
        self.scenario = scenario
        turns: float = _TURNS_OF_INCOME + _TURNS_PER_FOE * outlook.foes
        turns *= _VAST_SHARE if outlook.is_vast else 1
        self.budget = self.left = round(turns * scenario.starting_income(power))
        self.placed: Counter[tuple[str, str]] = Counter()

    def affords(self, unit: str | None, share: float) -> int:
        return round(self.budget * share / price(self.scenario.units[unit])) if unit else 0

    def post(self, choices: Sequence[str | None], area: str, count: int) -> None:
        """Post the first choice that may stand there, as far as money and its limit allow."""
        for unit in filter(None, choices):
            kind = self.scenario.units[unit]
            most = min(count, self.left // price(kind))
            if kind.limit:
                has = sum(number for (_, other), number in self.placed.items() if other == unit)
                most = min(most, kind.limit - has)
            if most > 0 and not standing_refusal(self.scenario, unit, area):
                self.placed[area, unit] += most
                self.left -= most * price(kind)
                return

    def spread(self, choices: Sequence[str | None], areas: Sequence[str], count: int) -> None:
        for area, number in evenly_among(areas, count).items():
            self.post(choices, area, number)


def with_forces(
    scenario: ConquestScenario, realms: Mapping[str, Realm], outlooks: Mapping[str, Outlook]
) -> ConquestScenario:
    roster = roster_of(scenario)
    forces: dict[str, ConquestForce] = {}
    for power, realm in realms.items():
        for force in _forces_of(scenario, roster, power, realm, outlooks[power]):
            forces[unused_id(forces, f"{force.area}-{force.unit}")] = force
    return scenario.changed(forces=forces)


def _forces_of(
    scenario: ConquestScenario, roster: Roster, power: str, realm: Realm, outlook: Outlook
) -> Iterator[ConquestForce]:
    muster = _Muster(scenario, power, outlook)
    capital = realm.lands[0]
    muster.post(roster.guards, capital, 1)
    if realm.harbour:
        share = _OVERSEAS_FLEET_SHARE if outlook.is_overseas else _FLEET_SHARE
        transports = muster.affords(roster.transport, share * (1 - _ESCORT_SHARE))
        escorts = muster.affords(roster.escort, share * _ESCORT_SHARE)
        muster.post([roster.transport], realm.harbour.waters, max(1, transports))
        muster.post([roster.escort], realm.harbour.waters, escorts)
    muster.post([roster.gun], capital, 1)
    muster.post([roster.aircraft], capital, muster.affords(roster.aircraft, _AIR_SHARE))
    muster.spread([roster.striker], outlook.front, muster.affords(roster.striker, _STRIKE_SHARE))
    _post_guards(muster, roster.guards, realm, outlook)
    for (area, unit), count in muster.placed.items():
        yield ConquestForce(power=power, unit=unit, area=area).changed(count=count)


def _post_guards(muster: _Muster, guards: list[str], realm: Realm, outlook: Outlook) -> None:
    """With all the money that is left."""
    cost = price(muster.scenario.units[guards[0]])
    count = muster.left // cost
    capital, front = realm.lands[0], set(outlook.front)
    share = _VAST_CAPITAL_GUARDS if outlook.is_vast else _CAPITAL_GUARDS
    muster.post(guards, capital, round(count * share))
    rear = [area for area in realm.lands[1:] if area not in front]
    if outlook.is_vast:
        rear = [area for area in rear if _is_worth_holding(muster.scenario, area)]
    muster.spread(guards, rear, min(len(rear), round(count * _REAR_GUARDS)))
    muster.spread(guards, outlook.front, muster.left // cost)
    muster.post(guards, capital, muster.left // cost)


def _is_worth_holding(scenario: ConquestScenario, area: str) -> bool:
    return is_city(scenario, area) or bool(scenario.factories_in(area))
