"""What each unit type is worth in battle, found by matching it against a common unit."""

import functools
from bisect import bisect_left
from collections import Counter
from statistics import fmean

from engine.oddsmaker import Army, Question
from engine.play.view import Panel, PanelRow
from engine.report import Report
from engine.rulesets.conquest.odds.reckoning import reckon
from engine.rulesets.conquest.odds.staging import stage
from engine.rulesets.conquest.schema.scenario import ConquestScenario
from model.edits.values import EditError
from model.progress import Progress
from model.schema.record import name_of

COLUMNS = (
    "Measured in",
    "Cost",
    "Attack, alone",
    "Defence, alone",
    "Attack, mixed",
    "Defence, mixed",
    "Value for cost",
)
_ARMY = 8
"""An army costs about as much as this many of the common unit."""
_MOST_OPPONENTS = 60


def fighting_values(scenario: ConquestScenario, progress: Progress) -> Panel:
    prices = {unit: _price(scenario, unit) for unit, kind in scenario.units.items() if kind.fights}
    scales = {element: _scale(scenario, prices, element) for element in ("land", "sea")}
    scales["air"] = scales["land"] or scales["sea"]
    measured = {unit: scale for unit in prices if (scale := scales[scenario.units[unit].element])}
    if not measured:
        raise EditError("Add a land unit or a ship that has a cost, and can attack and defend.")
    rows = []
    for done, (unit, scale) in enumerate(measured.items()):
        name, price = name_of(scenario.units, unit), prices[unit]
        progress(done / len(measured), f"Weighing {name}")
        worths = scale.worths(unit, price)
        share = fmean(worths[2:]) / price / scale.par if price else None
        cells = (
            name_of(scenario.units, scale.common),
            str(price) if price else "",
            *(f"{worth:.1f}" for worth in worths),
            "" if share is None else f"{share:.0%}",
        )
        rows.append(PanelRow(name, cells, is_bold=unit == scale.common))
    return Panel(FIGHTING_VALUE.title, tuple(rows), COLUMNS)


def _price(scenario: ConquestScenario, unit: str) -> int:
    """The usual price or else the lowest of any power's own, with its resources as money."""
    kind = scenario.units[unit]
    own = (power.prices[unit] for power in scenario.powers.values() if unit in power.prices)
    return (min(own, default=0) if kind.cost is None else kind.cost) + scenario.resource_worth(kind)


def _scale(scenario: ConquestScenario, prices: dict[str, int], element: str) -> "_Scale | None":
    able = [
        unit
        for unit, price in prices.items()
        if price
        and (kind := scenario.units[unit]).element == element
        and kind.attack
        and kind.defence
    ]
    common = min(able, key=prices.__getitem__, default=None)
    return _Scale(scenario, common, prices[common]) if common else None


class _Scale:
    """Measures an army by the number of common units with which it would fight an even battle."""

    def __init__(self, scenario: ConquestScenario, common: str, price: int) -> None:
        self._scenario = scenario
        self.common = common
        self._price = price
        self._match = functools.cache(self._find_match)

    @functools.cached_property
    def par(self) -> float:
        """The common unit's own value for its cost."""
        return fmean(self.worths(self.common, self._price)[2:]) / self._price

    def worths(self, unit: str, price: int) -> list[float]:
        """In money, for one: attacking and defending alone, and then beside common units."""
        worths = []
        for escort in (0, _ARMY // 2):
            count = max(1, round((_ARMY - escort) * self._price / max(price, self._price)))
            for attacks in (True, False):
                gain = self._match(unit, count, escort, attacks)
                gain -= self._match(self.common, 0, escort, attacks) if escort else 0
                worths.append(gain * self._price / count)
        return worths

    def _find_match(self, unit: str, count: int, escort: int, attacks: bool) -> float:
        army = Army(Counter({unit: count}) + Counter({self.common: escort}))
        at_sea = self._scenario.units[self.common].element == "sea"

        @functools.cache
        def lead(opponents: int) -> float:
            """The army's chance of winning, less theirs. A stand-off is a win for neither."""
            if not opponents:
                return 1
            sides = (army, Army({self.common: opponents}))
            question = Question(*(sides if attacks else sides[::-1]), at_sea=at_sea)
            odds = reckon(stage(self._scenario, question))
            margin = odds.attacker - (odds.defender - odds.stand_off)
            return margin if attacks else -margin

        # Doubling first keeps the battles small, and so quick.
        most = _ARMY
        while most < _MOST_OPPONENTS and lead(most) > 0:
            most = min(2 * most, _MOST_OPPONENTS)
        if lead(most) > 0:
            return most
        too_many = bisect_left(range(most + 1), True, key=lambda number: lead(number) <= 0)
        before, after = lead(too_many - 1), lead(too_many)
        return too_many - 1 + before / (before - after)


FIGHTING_VALUE = Report(
    "Fighting value",
    "What one unit is worth in battle, in money. From the exact odds, an army of the type is "
    "matched against as many of the cheapest land unit or ship as make an even fight. Mixed, half "
    "of the army is that cheap unit, which shows what support and cover add. Value for cost is "
    "the mixed worth over the cost, with the cheap unit at 100%. Resources count at their worth "
    "in money. Movement, carrying, terrain and upkeep are left out.",
    fighting_values,
)
