"""A decision's options, sorted into what a table shows: pieces to move, a sheet, and buttons."""

import itertools
from collections import deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from engine.play.game import Game
from engine.play.steps import Action, Option, Refusal
from engine.play.view import Panel, Piece
from model.adjacency import neighbours
from model.schema.faces import Token
from model.schema.record import name_of
from model.schema.scenario import Scenario
from model.sentences import joined

AnyGame = TypeVar("AnyGame", bound=Game[Any, Any])

Amount = int | Fraction

_MOST_PLACE_BUTTONS = 6
_FRACTIONS: Mapping[Amount, str] = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}


class Party(NamedTuple):
    """Pieces that are alike, and can be sent somewhere."""

    origin: str | None
    """None for pieces that are off the map."""
    item: str
    detail: str = ""


Chosen = Mapping[Party, int]


class Way(NamedTuple):
    """What sending some pieces to one area comes to."""

    label: str
    actions: tuple[Action, ...]
    remark: str = ""
    """What may surprise the player, such as pieces that a rule keeps from going."""


@dataclass(frozen=True)
class Row:
    """One line of a sheet on which counts are chosen, and then confirmed together."""

    name: str
    action: Action
    """With the highest count."""
    price: Mapping[str, Amount] = field(default_factory=dict, hash=False)
    """Of one, by the keys of `Choices.budgets`."""
    suggested: int = 0
    figures: str = ""
    """What one of them is good for, in brief."""
    tip: str = ""
    picture: Piece | Token | None = None
    """By default, that of the unit, base or resource type that the action names."""


class Budget(NamedTuple):
    """What there is to spend of one currency."""

    amount: Amount
    noun: str
    is_exact: bool = False
    """Whether it must be used up, as hits must."""


def amount_text(amount: Amount) -> str:
    whole, part = divmod(amount, 1)
    if part in _FRACTIONS and amount > 0:
        return f"{whole or ''}{_FRACTIONS[part]}"
    return f"{float(amount):.2f}" if part else str(whole)


class Button(NamedTuple):
    """How an option looks, besides its label."""

    group: str = ""
    """A heading, such as "Your hand". Buttons that have none stand at the foot."""
    tip: str = ""
    note: str = ""
    """Beside the label, such as a price. A group with notes is a list, one to a line."""
    picture: Piece | Token | None = None
    label: str = ""
    """In place of the option's, where the heading or the picture says the rest."""


class Trial(Generic[AnyGame]):
    """Tries actions on a copy of the game, and keeps those that the rules accept."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game.copy()
        self.actions: list[Action] = []
        self.refusal: Refusal | None = None
        self._question = self._asked()

    @property
    def is_open(self) -> bool:
        """Whether the same decision is still being asked."""
        return self._asked() == self._question

    def attempt(self, action: Action) -> int:
        """Play it with as much of its count as is allowed, and return that count."""
        for count in range(action.count if self.is_open else 0, 0, -1):
            try:
                self.game.apply(replace(action, count=count))
            except Refusal as refusal:
                self.refusal = refusal
            else:
                self.actions.append(replace(action, count=count))
                return count
        return 0

    def _asked(self) -> tuple[str, str, int] | None:
        decision = self.game.decision
        return (decision.name, decision.seat, len(self.game.stack)) if decision else None


class Choices(Generic[AnyGame]):
    """An option with an item and a path sends pieces, and one with a path alone picks an area.

    A ruleset subclasses this to add prices, defaults, warnings and moves of several actions.
    """

    def __init__(self, game: AnyGame) -> None:
        if game.decision is None:
            raise ValueError("The game is over.")
        self.game = game
        self.scenario: Scenario = game.scenario
        self.decision = game.decision
        self.seat = game.decision.seat
        self.prompt = game.decision.prompt(game)
        self.options = list(game.decision.options(game))

    # Buttons and areas.

    def areas_of(self, option: Option) -> Collection[str]:
        """A click on any of these chooses it. For a region or a country, name all its areas."""
        return () if option.action.item else option.action.path[-1:]

    def places(self) -> list[Option]:
        """The options that a click on an area chooses."""
        return [option for option in self.options if self.areas_of(option)]

    def buttons(self) -> list[Option]:
        """Each does its least count. Many places have none, unless they are in a group."""
        places = [option for option in self.places() if not self.button(option).group]
        hidden = {row.action for row in self.rows()}
        if len(places) > _MOST_PLACE_BUTTONS:
            hidden.update(option.action for option in places)
        return [
            option
            for option in self.options
            if option.action not in hidden and not self.party_of(option.action)
        ]

    def button(self, option: Option) -> Button:
        return Button()

    def closing(self) -> Option | None:
        """The button that ends the decision: the last option, if it stands at the foot."""
        last = self.options[-1]
        return last if last in self.buttons() and not self.button(last).group else None

    def warning(self, actions: tuple[Action, ...]) -> str:
        """What the seat may have overlooked, if it does this."""
        return ""

    def hint(self) -> str:
        """How to answer with the mouse."""
        if any(party.origin for party in self.pieces):
            return "Click a counter and then a lit area, or drag it. Shift-click adds another."
        if any(party.origin for party in self.parties):
            return "Drag a counter to move it, or click its area to choose which go and how many."
        return "Click a lit area." if self.parties or self.places() else ""

    def contested_area(self) -> str | None:
        """Where a battle's odds bear on this decision."""
        return None

    def panels(self) -> list[Panel]:
        """What to weigh before deciding, such as the odds of the attack being put together."""
        return []

    def preview(self, actions: tuple[Action, ...]) -> Panel | None:
        """What a button or a move would come to, shown while the pointer is over it."""
        return None

    # The sheet.

    def rows(self) -> list[Row]:
        unplaced = [option for option in self.options if not option.action.path]
        counted = {option.action.verb for option in unplaced if option.action.count > 1}
        return [Row(each.label, each.action) for each in unplaced if each.action.verb in counted]

    def budgets(self) -> Mapping[str, Budget]:
        """By currency. The sheet never spends more of any."""
        return {}

    def confirmed(self, counts: Mapping[Row, int]) -> tuple[Action, ...]:
        """The actions that a filled-in sheet comes to, to the decision's end. Raises Refusal."""
        trial = Trial(self.game)
        for row, count in counts.items():
            if trial.attempt(replace(row.action, count=count)) < count:
                raise trial.refusal or Refusal("counts", f"{row.name} is more than can be chosen.")
        if closing := self.closing():
            trial.attempt(closing.action)
        return tuple(trial.actions)

    # Pieces.

    def party_of(self, action: Action) -> Party | None:
        if not (action.item and action.path):
            return None
        return Party(action.path[0] if len(action.path) > 1 else None, action.item, action.detail)

    def party_name(self, party: Party) -> str:
        is_base = party.item not in self.scenario.units
        return name_of(self.scenario.bases if is_base else self.scenario.units, party.item)

    def party_piece(self, party: Party) -> Piece | None:
        """Its own counter, where units are told apart. A click on that counter picks it alone."""
        return None

    def box_of(self, party: Party) -> str:
        """The heading over pieces that are off the map, such as "Theatre reserve"."""
        return "To place"

    def party_size(self, party: Party) -> int:
        return max(action.count for action in self.parties[party])

    @cached_property
    def parties(self) -> dict[Party, list[Action]]:
        found: dict[Party, list[Action]] = {}
        for option in self.options:
            if party := self.party_of(option.action):
                found.setdefault(party, []).append(option.action)
        return found

    @cached_property
    def pieces(self) -> dict[Party, Piece]:
        """The parties that have counters of their own."""
        return {party: piece for party in self.parties if (piece := self.party_piece(party))}

    def handful(self, origin: str | None, item: str | None = None) -> set[Party]:
        """What is picked up there with a counter of this type, or else with the whole area."""
        here = [party for party in self.parties if party.origin == origin]
        if origin is None and any(party in self.pieces for party in here):
            # One at a time, and none unasked while there are others to move on the map.
            return set(here[:1] if len(here) == len(self.parties) else ())
        return {party for party in here if party.item == item} or set(here)

    def label_of(self, action: Action) -> str:
        return self._labels[action]

    def targets(self, chosen: Chosen) -> set[str]:
        """Where at least some of these can go."""
        return {action.path[-1] for party in chosen for action in self.parties[party]}

    def ways(self, chosen: Chosen, target: str) -> list[Way]:
        """Several, if some piece can go there to different ends. If none can go, raises Refusal."""
        rivals: dict[str, str] = {}
        for party in chosen:
            by_verb = {each.verb: self.label_of(each) for each in self._leading_to(party, target)}
            if len(by_verb) > 1:
                rivals = by_verb | rivals
        return [self._way(chosen, target, *rival) for rival in (rivals or {"": ""}).items()]

    def send(self, trial: Trial[AnyGame], chosen: Chosen, target: str, verb: str) -> Chosen:
        """Send as many as can go, by this verb where there is a choice. Returns the others."""
        waiting = dict(chosen)
        for party in chosen:
            actions = list(self._leading_to(party, target))
            for action in [each for each in actions if each.verb == verb] or actions:
                waiting[party] -= trial.attempt(replace(action, count=waiting[party]))
        return {party: count for party, count in waiting.items() if count}

    def caution(self, actions: tuple[Action, ...]) -> str:
        """A danger in these moves that the player did not ask for."""
        return ""

    def objection(self, trial: Trial[AnyGame], party: Party, target: str) -> Refusal:
        """Why no more of the party can go there: what the rules say to the plainest attempt."""
        plain = next(self._leading_to(party, target), None) or replace(
            self.parties[party][0], path=self.route(party.origin, target)
        )
        probe = Trial(trial.game)
        probe.attempt(replace(plain, count=1))
        place = name_of(self.scenario.areas, target)
        return probe.refusal or Refusal("movement", f"There is no open way to {place}.")

    def route(self, origin: str | None, target: str) -> tuple[str, ...]:
        """A shortest path over the map, whatever the rules say to it."""
        if origin is None:
            return (target,)
        beside = neighbours(self.scenario)
        paths: dict[str, tuple[str, ...]] = {origin: (origin,)}
        queue = deque([origin])
        while queue and target not in paths:
            here = queue.popleft()
            for there in itertools.filterfalse(paths.__contains__, beside[here]):
                paths[there] = (*paths[here], there)
                queue.append(there)
        return paths.get(target, (origin, target))

    @cached_property
    def _labels(self) -> dict[Action, str]:
        return {option.action: option.label for option in self.options}

    def _leading_to(self, party: Party, target: str) -> Iterator[Action]:
        return (action for action in self.parties[party] if action.path[-1] == target)

    def _way(self, chosen: Chosen, target: str, verb: str, label: str) -> Way:
        trial = Trial(self.game)
        waiting = self.send(trial, chosen, target, verb)
        actions = tuple(trial.actions)
        if actions:
            # Pieces off the map that belong elsewhere, such as ships, just wait their turn.
            waiting = {
                party: count
                for party, count in waiting.items()
                if party.origin or target in self.targets({party: count})
            }
        if not waiting:
            return Way(label, actions, self.caution(actions))
        objection = self.objection(trial, next(iter(waiting)), target)
        if not actions:
            raise objection
        staying = joined([f"{count} {self.party_name(party)}" for party, count in waiting.items()])
        fate = "Left behind" if any(party.origin for party in waiting) else "Still to place"
        remark = f"{self.caution(actions)} {fate}: {staying}. {objection}"
        return Way(label, actions, remark.lstrip())
