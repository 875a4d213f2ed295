"""All that a batch of games has shown so far, as plain data."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.playtest.findings import Finding, findings_of
from engine.playtest.observer import AREAS_HELD, Ending
from engine.playtest.plan import edition_of
from engine.playtest.statistics import WinRate, quantile
from engine.playtest.tally import GameSummary, Tally
from engine.playtest.verdict import Verdict, verdict_of
from engine.registry import ruleset_of
from model.schema.scenario import Scenario

USUALLY = 0.75
_SPREAD = (0.1, 0.5, 0.9)


@dataclass(frozen=True)
class Source:
    """What was played, and by whom."""

    scenario: str
    version: str
    edition: str
    """A fingerprint of all in the scenario that bears on play."""
    players: Mapping[str, str]
    """By seat."""
    seed: int | None = None
    """Testers' games have no common seed, and no common limit."""
    max_rounds: int | None = None
    rotate_first: bool = False
    caveats: tuple[str, ...] = ()
    """Why its games may mislead, as its ruleset says."""


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    rule: str
    winners: tuple[str, ...]
    games: int


@dataclass(frozen=True)
class Spread:
    """A figure at the end of one round, among the games that reach it: eight in ten are within."""

    low: int
    median: int
    high: int
    games: int


class Holder(NamedTuple):
    power: str | None
    share: float


@dataclass(frozen=True)
class Heat:
    """By area, leaving out those that have nothing to show."""

    battles: Mapping[str, float]
    """In an average game."""
    captures: Mapping[str, float]
    entered: Mapping[str, float]
    """The share of the games."""
    handovers: tuple[tuple[tuple[str, str | None, float], ...], ...]
    """By round: an area, an owner, and by how much its share of the games has changed."""

    def holders(self, scenario: Scenario, after_round: int) -> dict[str, Holder]:
        """Who most often holds each area then. A game that is over counts as it ended."""
        shares = {key: {area.owner: 1.0} for key, area in scenario.playable_areas().items()}
        for changes in self.handovers[: after_round + 1]:
            for area, owner, change in changes:
                if area in shares:
                    shares[area][owner] = shares[area].get(owner, 0) + change
        return {
            area: Holder(*max(owners.items(), key=lambda held: held[1]))
            for area, owners in shares.items()
        }


@dataclass(frozen=True)
class Report:
    games: int
    sides: Mapping[str, WinRate]
    """Shares of all the games."""
    draws: int
    unfinished: int
    """Games cut off at the round limit, or left by their players. They are not draws."""
    crashed: int
    rounds: int
    """In all games together."""
    verdict: Verdict
    source: Source
    findings: tuple[Finding, ...]
    outcomes: tuple[Outcome, ...]
    lengths: Mapping[int, int]
    """Games by their number of rounds."""
    lead_changes: float
    """In an average game."""
    clear_by: int | None
    """From the end of this round on, the winner is always ahead in three won games of four."""
    tracks: Mapping[str, Mapping[str, tuple[Spread, ...]]]
    """By track, side and round, from the set-up on. The first track says who is ahead."""
    bought: Mapping[str, float]
    """By unit type, in an average game."""
    bought_by: Mapping[str, Mapping[str, float]]
    """The same for each side. Empty unless the buyer of every unit is known."""
    heat: Heat
    picks: Mapping[str, GameSummary]
    """The typical, shortest, longest and upset games, as far as there are any."""
    crashes: tuple[GameSummary, ...]
    listed: tuple[GameSummary, ...]
    """The first thousand games."""

    def game(self, number: int) -> GameSummary | None:
        known = (*self.picks.values(), *self.crashes, *self.listed)
        return next((game for game in known if game.number == number), None)


def source_of(scenario: Scenario, players: Mapping[str, str]) -> Source:
    caveats = tuple(ruleset_of(scenario).caveats(scenario))
    return Source(scenario.name, scenario.version, edition_of(scenario), players, caveats=caveats)


def report_of(tally: Tally, source: Source) -> Report:
    games = max(1, tally.measured)

    def averaged(counts: Counter[str]) -> dict[str, float]:
        return {key: count / games for key, count in counts.most_common()}

    is_known = sum(tally.bought_by.values(), Counter[str]()) == tally.bought
    buyers = tally.bought_by if is_known else {}
    handovers = tuple(
        tuple((*held, change / games) for held, change in tally.handovers[at].items() if change)
        for at in range(max(tally.lengths, default=-1) + 1)
    )
    return Report(
        games=tally.games,
        sides=tally.rates(),
        draws=tally.endings["drawn"],
        unfinished=tally.endings["unfinished"],
        crashed=tally.endings["crashed"],
        rounds=tally.rounds,
        verdict=verdict_of(tally),
        source=source,
        findings=findings_of(tally),
        outcomes=tuple(Outcome(*result, count) for result, count in tally.results.most_common()),
        lengths=dict(sorted(tally.lengths.items())),
        lead_changes=tally.lead_changes / games,
        clear_by=quantile(tally.settled, USUALLY) if tally.settled else None,
        tracks=_tracks(tally),
        bought=averaged(tally.bought),
        bought_by={side: averaged(units) for side, units in buyers.items()},
        heat=Heat(
            averaged(tally.battles), averaged(tally.captures), averaged(tally.entered), handovers
        ),
        picks=dict(_picks(tally)),
        crashes=tuple(tally.crashes),
        listed=tuple(tally.listed),
    )


def _tracks(tally: Tally) -> dict[str, dict[str, tuple[Spread, ...]]]:
    tracks: defaultdict[str, dict[str, tuple[Spread, ...]]] = defaultdict(dict)
    # Each round was first counted after the one before it.
    for (track, side, _), figures in tally.tracks.items():
        low, median, high = (quantile(figures, share) for share in _SPREAD)
        spread = Spread(low, median, high, figures.total())
        tracks[track][side] = (*tracks[track].get(side, ()), spread)
    if list(tracks.values()).count(tracks.get(AREAS_HELD, {})) > 1:
        del tracks[AREAS_HELD]
    return dict(tracks)


def _picks(tally: Tally) -> Iterator[tuple[str, GameSummary]]:
    games = list(tally.examples.values())
    if not games:
        return
    by_winners: Counter[tuple[str, ...]] = Counter()
    for (ending, _, winners), count in tally.results.items():
        by_winners[winners] += count if ending != "crashed" else 0
    usual, median = by_winners.most_common(1)[0][0], quantile(tally.lengths, 0.5)
    typical = min(games, key=lambda game: (game.winners != usual, abs(game.rounds - median)))
    yield "typical", typical
    if len(tally.lengths) > 1:
        yield "shortest", min(games, key=lambda game: game.rounds)
        yield "longest", max(games, key=lambda game: game.rounds)

    def surprise(game: GameSummary) -> tuple[bool, int]:
        return 2 * by_winners[game.winners] < by_winners[usual], game.rounds_behind

    upset = max(tally.comebacks.values(), key=surprise, default=None)
    # An attacker may trail at first in every game that it wins.
    if upset and surprise(upset) > (False, typical.rounds_behind + 1):
        yield "upset", upset
