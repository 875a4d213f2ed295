"""What a designer should look at, going by a batch of games."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.playtest.statistics import quantile, unpaired_shift, win_rate, z_among
from engine.playtest.tally import Tally
from engine.registry import ruleset_of
from model.schema.record import name_of
from model.schema.scenario import Path
from model.sentences import counted, joined

FEWEST_GAMES = 10
"""In fewer games, that something never happened says nothing."""

_OFTEN_UNFINISHED = 0.2
_DOMINANT_SHARE = 0.6
_FEWEST_UNIT_TYPES = 3
_OFTEN_FALLS = 0.3
_EARLY_SHARE = 1 / 3
_DECISIVE_SWING = 0.25
_NAMED_AREAS = 4


@dataclass(frozen=True)
class Finding:
    code: str
    text: str
    where: tuple[Path, ...] = ()
    """The things in the scenario that it is about."""
    game: int | None = None
    """A game that shows it."""


def findings_of(tally: Tally) -> tuple[Finding, ...]:
    found = list(_crashes(tally))
    if tally.measured >= FEWEST_GAMES:
        for look in (_unfinished, _openers, _powers, _units, _rules, _areas):
            found += look(tally)
    return tuple(found)


def _crashes(tally: Tally) -> Iterator[Finding]:
    if tally.crashes:
        first = tally.crashes[0]
        text = f"{counted(tally.endings['crashed'], 'game')} crashed or hung."
        yield Finding("crash", f"{text} Game {first.number}: {first.error}", game=first.number)


def _unfinished(tally: Tally) -> Iterator[Finding]:
    share = tally.endings["unfinished"] / tally.measured
    if share >= _OFTEN_UNFINISHED:
        text = f"{share:.0%} of the games stop before any victory rule ends them."
        yield Finding("often-unfinished", text, (("victory",),))


def _openers(tally: Tally) -> Iterator[Finding]:
    scenario = tally.scenario
    uncertain = {
        attack: games
        for attack, games in tally.openers.items()
        if len({succeeded for succeeded, _ in games}) == 2
    }
    z, noun = z_among(len(uncertain)), ruleset_of(scenario).yardsticks.contest_noun
    for (power, area), games in uncertain.items():
        failing, succeeding = (
            win_rate(games[result, True], games[result, True] + games[result, False], z)
            for result in (False, True)
        )
        swing = unpaired_shift(failing, succeeding)
        if swing.low > 0 and swing.change >= _DECISIVE_SWING:
            yield Finding(
                "decisive-opening",
                f"The first-round {noun} of {name_of(scenario.powers, power)} in "
                f"{name_of(scenario.areas, area)} goes far to decide the game: "
                f"{scenario.side_name(scenario.side_of(power))} wins {succeeding.rate:.0%} "
                f"of the games when it succeeds, and {failing.rate:.0%} when it fails.",
                (("areas", area),),
            )


def _powers(tally: Tally) -> Iterator[Finding]:
    scenario = tally.scenario
    early = max(2, round(quantile(tally.lengths, 0.5) * _EARLY_SHARE))
    noun = ruleset_of(scenario).yardsticks.contest_noun
    for power in scenario.seats():
        name, where = name_of(scenario.powers, power), (("powers", power),)
        falls = tally.falls[power]
        share = sum(games for fell, games in falls.items() if fell <= early) / tally.measured
        if share >= _OFTEN_FALLS:
            loss = "loses its capital or its last area"
            text = f"{name} {loss} by round {early} in {share:.0%} of the games."
            yield Finding("falls-early", text, where)
        if tally.fighters and not tally.fighters[power]:
            yield Finding("never-fights", f"{name} never takes part in any {noun}.", where)


def _units(tally: Tally) -> Iterator[Finding]:
    scenario = tally.scenario
    prices = ruleset_of(scenario).yardsticks.prices(scenario)
    spent = {unit: tally.bought[unit] * price for unit, price in prices.items()}
    total = sum(spent.values())
    for unit, price in prices.items():
        name, where = name_of(scenario.units, unit), (("units", unit),)
        if not tally.bought[unit]:
            yield Finding("never-bought", f"Nobody buys {name}, at a price of {price}.", where)
        elif len(prices) >= _FEWEST_UNIT_TYPES and spent[unit] > _DOMINANT_SHARE * total:
            text = (
                f"{name} dominates, with {spent[unit] / total:.0%} of all that is spent on units."
            )
            yield Finding("dominant-unit", text, where)


def _rules(tally: Tally) -> Iterator[Finding]:
    scenario = tally.scenario
    used = {rule for _, rule, _ in tally.results}
    for rule in scenario.victory:
        if rule not in used:
            text = f"The victory rule “{name_of(scenario.victory, rule)}” never ends a game."
            yield Finding("idle-victory", text, (("victory", rule),))
    for event in scenario.events:
        if not tally.events[event]:
            text = f"The event “{name_of(scenario.events, event)}” never happens."
            yield Finding("idle-event", text, (("events", event),))


def _areas(tally: Tally) -> Iterator[Finding]:
    scenario = tally.scenario
    areas = ruleset_of(scenario).yardsticks.open_areas(scenario)
    idle = [area for area in areas if not tally.entered[area]]
    if idle:
        named = [name_of(scenario.areas, area) for area in idle[:_NAMED_AREAS]]
        named += [f"{len(idle) - _NAMED_AREAS:,} more"] if len(idle) > _NAMED_AREAS else []
        text = f"Nobody ever enters {counted(len(idle), 'area')}: {joined(named)}."
        yield Finding("never-entered", text, tuple(("areas", area) for area in idle))
