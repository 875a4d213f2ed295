"""Watches one game from outside, whether bots are playing it or a replay shows it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any, Literal

from pydantic import BaseModel

from engine.play.history import History
from engine.play.log import LogEntry, Phrase
from engine.play.view import View
from engine.registry import ruleset_of
from model.schema.scenario import Scenario

AREAS_HELD = "Areas held"

Ending = Literal["won", "drawn", "unfinished", "crashed"]
OwnerOf = Callable[[str], str | None]


class GameRecord(BaseModel, frozen=True):
    """All that the lab keeps of a game. A list by round starts with the set-up."""

    number: int
    seed: int
    ending: Ending
    rounds: int
    winners: tuple[str, ...] = ()
    rule: str = ""
    error: str = ""
    moves: int = 0
    """Of a crashed game: how many can safely be played again."""
    file: str = ""
    """Its replay, if it has one on disk."""
    tracks: dict[str, dict[str, list[int]]] = {}
    """By track, side and round."""
    leaders: list[str | None] = []
    holdings: list[dict[str, str | None]] = []
    """By round, the areas that have another owner than in the round before."""
    battles: dict[str, int] = {}
    captures: dict[str, int] = {}
    entered: list[str] = []
    bought: dict[str, int] = {}
    bought_by: dict[str, dict[str, int]] = {}
    """By side and unit type, where the log names the buyer."""
    fighters: list[str] = []
    fallen: dict[str, int] = {}
    """By power, the round in which it first lost its capital or its last area."""
    events: list[str] = []
    openers: list[tuple[str, str, bool]] = []
    """The first round's attacks: by whom, where, and whether they succeeded."""


class Observer:
    def __init__(self, scenario: Scenario, phrases: Mapping[str, Phrase]) -> None:
        self._scenario, self._sides = scenario, scenario.playing_sides()
        ruleset, areas = ruleset_of(scenario), scenario.playable_areas()
        self._yardsticks = yardsticks = ruleset.yardsticks
        self._turns = {kind for kind, phrase in phrases.items() if phrase.weight == "turn"}
        battles = {kind for kind, phrase in phrases.items() if phrase.mark == "battle"}
        self._contests = battles | yardsticks.contests
        self._capitals = {
            area.capital_of: key
            for key, area in areas.items()
            if ruleset.uses_capitals and area.capital_of and area.owner == area.capital_of
        }
        self._owners = {key: area.owner for key, area in areas.items()}
        self._owners_last_round = dict(self._owners)
        self._landed = set(self._owners.values())
        self._opening: View | None = None
        self.round = 0
        self._tracks: dict[str, dict[str, list[int]]] = {}
        self._leaders: list[str | None] = []
        self._holdings: list[dict[str, str | None]] = []
        self._battles: Counter[str] = Counter()
        self._captures: Counter[str] = Counter()
        self._bought: Counter[str] = Counter()
        self._bought_by: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._entered: set[str] = set()
        self._fighters: set[str] = set()
        self._events: set[str] = set()
        self._fallen: dict[str, int] = {}
        self._openers: dict[tuple[str, str], bool] = {}

    def see(self, log: Iterable[LogEntry], owner: OwnerOf, view: Callable[[], View]) -> None:
        """One move's log. `owner` and `view` tell how the move has left the game."""
        for kind, details in log:
            self._entered.update(details.get("path", ()))
            if kind == "round":
                self._close_round(owner, view())
                self.round += 1
            elif kind in self._turns:
                self._count_captures(owner)
            elif kind == "event":
                self._events.add(details["event"])
            if kind in self._contests:
                self._count_contest(details)
            if kind in self._yardsticks.purchases:
                self._count_purchase(details.get("power"), details.get("units", {}))
            if kind in self._yardsticks.triumphs and self.round == 1:
                self._count_triumph(details.get("power"), details.get("area"))

    def record(
        self, owner: OwnerOf, view: View, winners: tuple[str, ...], rule: str | None, **known: Any
    ) -> GameRecord:
        """At the end. A game without a `rule` was cut off or left unfinished."""
        self._close_round(owner, view)
        entered = {*self._entered, *self._battles, *self._captures}
        return GameRecord(
            ending="won" if winners else "drawn" if rule else "unfinished",
            rounds=self.round,
            winners=winners,
            rule=rule or "",
            tracks=self._tracks,
            leaders=self._leaders,
            holdings=self._holdings,
            battles=self._battles,
            captures=self._captures,
            entered=[area for area in self._owners if area in entered],
            bought=self._bought,
            bought_by={side: dict(units) for side, units in self._bought_by.items()},
            fighters=sorted(self._fighters),
            fallen=self._fallen,
            events=sorted(self._events),
            openers=[(*attack, won) for attack, won in self._openers.items()],
            **known,
        )

    def _count_purchase(self, power: str | None, units: Mapping[str, int]) -> None:
        self._bought.update(units)
        if power:
            self._bought_by[self._scenario.side_of(power)].update(units)

    def _count_contest(self, details: Mapping[str, Any]) -> None:
        power, area = details.get("power"), details.get("area")
        self._fighters.update(filter(None, [power, *details.get("defenders", ())]))
        if area:
            self._battles[area] += 1
            if power and self.round == 1:
                self._openers.setdefault((power, area), False)

    def _count_triumph(self, power: str | None, area: str | None) -> None:
        side_of = self._scenario.side_of
        for attacker, place in self._openers:
            if place == area and (power is None or side_of(power) == side_of(attacker)):
                self._openers[attacker, place] = True

    def _count_captures(self, owner: OwnerOf) -> None:
        changes = {area: now for area, was in self._owners.items() if (now := owner(area)) != was}
        self._owners.update(changes)
        if not (changes and self.round):
            return
        self._captures.update(changes.keys())
        for area, taker in changes.items():
            if taker and self.round == 1:
                self._count_triumph(taker, area)
        side_of, landed = self._scenario.side_of, set(self._owners.values())
        for power in self._scenario.seats():
            holder = self._owners[self._capitals[power]] if power in self._capitals else power
            is_landless = power in self._landed and power not in landed
            if is_landless or side_of(holder or "") != side_of(power):
                self._fallen.setdefault(power, self.round)

    def _close_round(self, owner: OwnerOf, view: View) -> None:
        self._count_captures(owner)
        before, self._owners_last_round = self._owners_last_round, dict(self._owners)
        self._holdings.append({key: now for key, now in self._owners.items() if now != before[key]})
        opening = self._opening = self._opening or view
        for area, shown in view.areas.items():
            if area not in self._entered and (
                any(piece.power for piece in shown.pieces)
                or any(token.power for token in shown.tokens)
                or shown != opening.areas.get(area)
            ):
                self._entered.add(area)
        scores = self._scores(view)
        for track, figures in scores.items():
            for side, figure in figures.items():
                self._tracks.setdefault(track, {}).setdefault(side, []).append(figure)
        first = next(iter(scores.values()))
        self._leaders.append(self._yardsticks.leader(self._scenario, view, first))

    def _scores(self, view: View) -> dict[str, dict[str, int]]:
        columns, rows = view.tracks
        by_power: dict[str, Mapping[Any, object]] = {
            track: {power: row[columns.index(track)] for power, row in rows.items()}
            for track in self._yardsticks.tracks
            if track in columns
        }
        by_power.setdefault(AREAS_HELD, Counter(self._owners.values()))
        return {
            track: {side: self._total(figures, side) for side in self._sides}
            for track, figures in by_power.items()
        }

    def _total(self, figures: Mapping[Any, object], side: str) -> int:
        own = (figures.get(power) for power in self._scenario.powers_of(side))
        return sum(figure for figure in own if isinstance(figure, int))


def record_of(history: History, number: int, file: str = "") -> GameRecord:
    """Of a recorded game, without running any rules."""

    view_at = lru_cache(maxsize=1)(history.view_at)

    def owner(moment: int, area: str) -> str | None:
        shown = view_at(moment).areas.get(area)
        return shown.owner if shown else None

    observer, last = Observer(history.scenario, history.phrases), history.last
    for index, moment in enumerate(history.moments):
        observer.see(moment.log, partial(owner, index), partial(view_at, index))
    result = history.result
    was_cut_off = any(entry.kind == "limit" for entry in history.moments[last].log)
    return observer.record(
        partial(owner, last),
        history.view_at(last),
        result.winners if result else (),
        result.reason if result and not was_cut_off else None,
        number=number,
        seed=history.seed,
        file=file,
    )
