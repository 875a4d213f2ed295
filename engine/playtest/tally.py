"""Adds games up. It holds counts, so it does not grow with the number of games."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from engine.playtest.observer import Ending, GameRecord
from engine.playtest.statistics import WinRate, win_rate
from model.schema.scenario import Scenario

MOST_LISTED = 1000
MOST_CRASHES_LISTED = 100


@dataclass(frozen=True)
class GameSummary:
    number: int
    seed: int
    """Playing one game with this seed repeats it, unless the first turn was rotated."""
    ending: Ending
    rounds: int
    winners: tuple[str, ...]
    rule: str
    lead_changes: int
    rounds_behind: int
    """The rounds at whose end another side than the winner was ahead."""
    error: str
    moves: int
    file: str


def summary_of(game: GameRecord) -> GameSummary:
    leaders = [side for side in game.leaders if side]
    behind = sum(side not in (None, *game.winners) for side in game.leaders[1:])
    return GameSummary(
        *(game.number, game.seed, game.ending, game.rounds, game.winners, game.rule),
        lead_changes=sum(was != now for was, now in pairwise(leaders)),
        rounds_behind=behind if game.winners else 0,
        error=game.error,
        moves=game.moves,
        file=game.file,
    )


class Tally:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.sides = scenario.playing_sides()
        self.games = self.rounds = self.lead_changes = 0
        self.endings: Counter[Ending] = Counter()
        self.wins: Counter[str] = Counter()
        self.won_games: Counter[str] = Counter()
        """By side, a bit for each game that it won, by which two batches are paired."""
        self.crashed_games = 0
        """A bit for each."""
        self.results: Counter[tuple[Ending, str, tuple[str, ...]]] = Counter()
        self.lengths: Counter[int] = Counter()
        self.tracks: defaultdict[tuple[str, str, int], Counter[int]] = defaultdict(Counter)
        self.settled: Counter[int] = Counter()
        """Won games, by the round from whose end on the winner was always ahead."""
        self.handovers: defaultdict[int, Counter[tuple[str, str | None]]] = defaultdict(Counter)
        """By round, how many more games than before it have this area with this owner."""
        self.battles: Counter[str] = Counter()
        self.captures: Counter[str] = Counter()
        self.entered: Counter[str] = Counter()
        self.bought: Counter[str] = Counter()
        self.bought_by: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.fighters: Counter[str] = Counter()
        self.events: Counter[str] = Counter()
        self.falls: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.openers: defaultdict[tuple[str, str], Counter[tuple[bool, bool]]] = defaultdict(
            Counter
        )
        """By attacker and area: games by whether the attack succeeded, and its side won."""
        self.listed: list[GameSummary] = []
        self.crashes: list[GameSummary] = []
        self.examples: dict[tuple[tuple[str, ...], int], GameSummary] = {}
        """The first game of each length for each winner."""
        self.comebacks: dict[tuple[str, ...], GameSummary] = {}

    @property
    def measured(self) -> int:
        """Nothing is known of a game that crashed."""
        return self.games - self.endings["crashed"]

    def rates(self) -> dict[str, WinRate]:
        return {side: win_rate(self.wins[side], self.games) for side in self.sides}

    def add(self, game: GameRecord) -> None:
        summary, bit = summary_of(game), 1 << self.games
        self.games += 1
        self.rounds += game.rounds
        self.endings[game.ending] += 1
        self.results[game.ending, game.rule, game.winners] += 1
        if len(self.listed) < MOST_LISTED:
            self.listed.append(summary)
        if game.ending == "crashed":
            self.crashed_games |= bit
            if len(self.crashes) < MOST_CRASHES_LISTED:
                self.crashes.append(summary)
            return
        self.examples.setdefault((game.winners, game.rounds), summary)
        self.lead_changes += summary.lead_changes
        self._add_course(game)
        if game.winners:
            self._add_win(game, summary, bit)

    def _add_win(self, game: GameRecord, summary: GameSummary, bit: int) -> None:
        for side in game.winners:
            self.wins[side] += 1
            self.won_games[side] |= bit
        not_ahead = (at for at, side in enumerate(game.leaders) if side not in game.winners)
        self.settled[min(max(not_ahead, default=0) + 1, game.rounds)] += 1
        best = self.comebacks.setdefault(game.winners, summary)
        if summary.rounds_behind > best.rounds_behind:
            self.comebacks[game.winners] = summary
        for power, area, succeeded in game.openers:
            self.openers[power, area][succeeded, self.scenario.side_of(power) in game.winners] += 1

    def _add_course(self, game: GameRecord) -> None:
        self.lengths[game.rounds] += 1
        self.battles.update(game.battles)
        self.captures.update(game.captures)
        self.entered.update(game.entered)
        self.bought.update(game.bought)
        for side, units in game.bought_by.items():
            self.bought_by[side].update(units)
        self.fighters.update(game.fighters)
        self.events.update(game.events)
        for power, fell in game.fallen.items():
            self.falls[power][fell] += 1
        for track, sides in game.tracks.items():
            for side, figures in sides.items():
                for at, figure in enumerate(figures):
                    self.tracks[track, side, at][figure] += 1
        areas, owners = self.scenario.areas, dict[str, str | None]()
        for at, changes in enumerate(game.holdings):
            for area, owner in changes.items():
                if area in areas:
                    self.handovers[at][area, owners.get(area, areas[area].owner)] -= 1
                    self.handovers[at][area, owner] += 1
                    owners[area] = owner
