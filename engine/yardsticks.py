"""What a ruleset may tell the playtest lab. Its games can be measured without any of it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic

from engine.play.view import View
from model.edits.items import unused_id
from model.edits.values import AnyScenario, set_value
from model.schema.goals import ChangeMoney, Effect, Event


class Yardsticks(Generic[AnyScenario]):
    """The lab reads the log, `Game.owner` and, once a round, the onlooker's view."""

    tracks: ClassVar[tuple[str, ...]] = ("Score", "Income")
    """The columns of `View.tracks` that add up over a side and are worth a chart.

    The first that the view has says who leads. Without any, areas held say so.
    """
    purchases: ClassVar[frozenset[str]] = frozenset()
    """The kinds of log entry in which a `power` chooses to buy `units`."""
    contests: ClassVar[frozenset[str]] = frozenset()
    """The kinds of entry, besides those marked as battles, in which a `power` fights over an
    `area`, perhaps against `defenders`."""
    contest_noun: ClassVar[str] = "battle"
    triumphs: ClassVar[frozenset[str]] = frozenset()
    """The kinds of entry that say that the attacker has won in an `area`. Taking it says so too."""
    currency: ClassVar[str] = "money"
    """What a bid is counted in, as it reads after “12 …”."""

    def prices(self, scenario: AnyScenario) -> Mapping[str, int]:
        """The unit types that can be bought, each with its usual price."""
        return {}

    def open_areas(self, scenario: AnyScenario) -> Sequence[str]:
        """Those that are meant to see play."""
        return list(scenario.playable_areas())

    def leader(self, scenario: AnyScenario, view: View, scores: Mapping[str, int]) -> str | None:
        """The side that is ahead, if any. `scores` has each side's figure on the first track."""
        best = max(scores.values(), default=0)
        ahead = [side for side, score in scores.items() if score == best]
        return ahead[0] if len(ahead) == 1 else None

    def bid_step(self, scenario: AnyScenario) -> int:
        """A bid that makes a small difference. The search goes up to 64 times this."""
        return 4

    def with_bid(self, scenario: AnyScenario, side: str, amount: int) -> AnyScenario:
        """The scenario with this much more, above zero, for the side."""
        gifts = [
            ChangeMoney(power=power, amount=share)
            for power, share in shares(scenario, side, amount).items()
        ]
        return with_opening_event(scenario, f"Bid for {scenario.side_name(side)}", gifts)

    def with_first(self, scenario: AnyScenario, place: int) -> AnyScenario:
        """The scenario in which the seat at this place in the order of play moves first."""
        order = list(scenario.powers)
        first = order.index(scenario.seats()[place])
        turned = order[first:] + order[:first]
        return scenario.changed(powers={power: scenario.powers[power] for power in turned})


def shares(scenario: AnyScenario, side: str, amount: int) -> dict[str, int]:
    """The amount dealt round the side's seats, leaving out those that get nothing."""
    seats = [seat for seat in scenario.seats() if scenario.side_of(seat) == side]
    each, spare = divmod(amount, len(seats))
    return {seat: share for place, seat in enumerate(seats) if (share := each + (place < spare))}


def with_opening_event(scenario: AnyScenario, name: str, effects: Sequence[Effect]) -> AnyScenario:
    event = Event(name=name, check="game_start", effects=tuple(effects))
    return set_value(
        scenario, ("events", unused_id(scenario.events, name)), event.model_dump(exclude_unset=True)
    )
