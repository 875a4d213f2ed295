"""Victory rules, and events with their effects."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from pydantic import Field

from model.schema.board import Count
from model.schema.conditions import MAX_VALUE, AllOf, CapitalsHeld, Condition
from model.schema.ids import AreaId, PowerId, ResourceId, SideOrPowerId, UnitId
from model.schema.introspection import describe_fields, labelled_values
from model.schema.markers import Blank, Choices
from model.schema.record import Item, Paragraphs, Tagged, field

if TYPE_CHECKING:
    from model.schema.scenario import Scenario

Moment = Literal["game_start", "round_start", "phase_start", "turn_end", "round_end"]
SWITCH_VALUES = {"true": "On", "false": "Off"}


class VictoryRule(Item):
    """Rules are tried in order, and the first that holds ends the game."""

    noun = "victory rule"
    check: Literal["turn_end", "round_end"] = field("round_end", "Checked at")
    result: Literal["win", "draw"] = field("win", "Result")
    winner: Annotated[SideOrPowerId | None, Blank("Any side that meets it")] = field(None, "Winner")
    shared: bool = field(
        False,
        "Shares the win",
        "Sides that meet a later rule at the same moment win too. Sides that meet the same rule "
        "always share it.",
    )
    when: Condition = field(CapitalsHeld(), "If")

    def idle_fields(self) -> tuple[str, ...]:
        return ("shared",) if self.result == "draw" else ()


class PlaceUnits(Tagged):
    label = "Place units"
    kind: Literal["place_units"] = "place_units"
    power: Annotated[PowerId | None, Blank("Nobody")] = field(None, "Power")
    units: Mapping[UnitId, Count] = field({}, "Units")
    areas: tuple[AreaId, ...] = field((), "In", "With several areas, a die picks one.")


class ChangeOwner(Tagged):
    label = "Change owner"
    kind: Literal["change_owner"] = "change_owner"
    areas: tuple[AreaId, ...] = field((), "Areas")
    power: Annotated[PowerId | None, Blank("Nobody")] = field(None, "New owner")


class ChangeMoney(Tagged):
    label = "Give or take money"
    kind: Literal["change_money"] = "change_money"
    power: Annotated[PowerId | None, Blank("Every power")] = field(None, "Power")
    amount: int = field(5, "Amount", "Below zero, it is taken.", least=-MAX_VALUE, most=MAX_VALUE)


class ChangeStock(Tagged):
    label = "Give or take a resource"
    kind: Literal["change_stock"] = "change_stock"
    power: Annotated[PowerId | None, Blank("Every power")] = field(None, "Power")
    resource: ResourceId | None = field(
        None, "Resource", "No effect under rules in which powers keep no stocks."
    )
    amount: int = field(1, "Amount", "Below zero, it is taken.", least=-MAX_VALUE, most=MAX_VALUE)


def switchable_options(scenario: "Scenario", effect: object = None) -> Mapping[str, str]:
    """The options that an event can switch: those with a fixed set of values."""
    return {
        option.name: option.title
        for option in describe_fields(type(scenario.options)).values()
        if option.type.form in ("switch", "choice")
    }


def option_values(scenario: "Scenario", effect: "SwitchOption") -> Mapping[str, str]:
    option = describe_fields(type(scenario.options)).get(effect.option or "")
    if option is None:
        return {}
    return SWITCH_VALUES if option.type.form == "switch" else labelled_values(option.type)


class SwitchOption(Tagged):
    label = "Switch a rule option"
    kind: Literal["switch_option"] = "switch_option"
    option: Annotated[str | None, Choices(switchable_options)] = field(None, "Option")
    value: Annotated[str | None, Choices(option_values)] = field(None, "To")


class ShowMessage(Tagged):
    label = "Show a message"
    kind: Literal["message"] = "message"
    text: Paragraphs = field("", "Message")


Effect: TypeAlias = Annotated[
    PlaceUnits | ChangeOwner | ChangeMoney | ChangeStock | SwitchOption | ShowMessage,
    Field(discriminator="kind"),
]


def _phases(scenario: "Scenario", event: object) -> Mapping[str, str]:
    return scenario.phases()


class Event(Item):
    noun = "event"
    check: Moment = field("round_start", "Checked at")
    phase: Annotated[str | None, Choices(_phases), Blank("Every phase")] = field(None, "Phase")
    turn_of: Annotated[PowerId | None, Blank("Any power")] = field(None, "In the turn of")
    repeat: bool = field(False, "Repeats", "Otherwise it happens only once in a game.")
    when: Condition = field(AllOf(), "If")
    effects: tuple[Effect, ...] = field((), "Then")

    def idle_fields(self) -> tuple[str, ...]:
        return () if self.check == "phase_start" else ("phase", "turn_of")
