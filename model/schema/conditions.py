"""The conditions that victory rules and events test."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from pydantic import Field

from model.schema.ids import AreaId, RegionId, ResourceId, SideOrPowerId, UnitId
from model.schema.markers import Blank, Choices
from model.schema.record import Tagged, field

if TYPE_CHECKING:
    from model.schema.scenario import Scenario

MAX_VALUE = 1_000_000
MAX_ROUNDS_HELD = 1_000

Compare = Literal["at_least", "at_most", "exactly"]


def _tags(scenario: "Scenario", condition: object) -> Mapping[str, str]:
    return {tag: tag for area in scenario.areas.values() for tag in area.tags}


def _measures(scenario: "Scenario", condition: object) -> Mapping[str, str]:
    return scenario.measures()


class Counted(Tagged):
    """Counts something that a side or power has, and compares the count with a number."""

    who: Annotated[SideOrPowerId | None, Blank("The side")] = field(
        None, "Who", "“The side” is the rule's winner, or else each side in turn."
    )
    compare: Compare = field("at_least", "Has")
    value: int = field(1, "Number", least=0, most=MAX_VALUE)


class AreasHeld(Counted):
    label = "Areas held"
    kind: Literal["areas"] = "areas"
    every: bool = field(False, "All of them", "Every one of the areas must be held.")
    areas: tuple[AreaId, ...] = field(
        (), "Among", "With no areas, region or tag, all land areas count."
    )
    region: RegionId | None = field(None, "And region")
    tag: Annotated[str | None, Choices(_tags)] = field(None, "And tag")

    def idle_fields(self) -> tuple[str, ...]:
        return ("compare", "value") if self.every else ()


class CapitalsHeld(Counted):
    label = "Capitals held"
    kind: Literal["capitals"] = "capitals"
    whose: Literal["enemy", "own", "any"] = field("enemy", "Whose")


class CitiesHeld(Counted):
    label = "Victory cities held"
    kind: Literal["cities"] = "cities"


class Income(Counted):
    label = "Income"
    kind: Literal["income"] = "income"


class UnitsInPlay(Counted):
    label = "Units"
    kind: Literal["units"] = "units"
    units: tuple[UnitId, ...] = field((), "Of types", "With none chosen, every type counts.")
    areas: tuple[AreaId, ...] = field((), "In", "With none chosen, the whole map counts.")
    held_by: Annotated[SideOrPowerId | None, Blank("Anyone")] = field(None, "Only in areas held by")


class ResourceHeld(Counted):
    label = "Resource"
    kind: Literal["resource"] = "resource"
    resource: ResourceId | None = field(None, "Resource")
    counted: Literal["on_the_map", "in_stock"] = field(
        "on_the_map", "Counted", "In the areas that it holds, or in what it has saved up."
    )


class Measure(Counted):
    """A number that the ruleset keeps, such as money or a technology."""

    label = "Other measure"
    kind: Literal["measure"] = "measure"
    measure: Annotated[str | None, Choices(_measures)] = field(None, "Measure")


class Leads(Tagged):
    """No other side has more of a measure, such as the score."""

    label = "In the lead"
    kind: Literal["leads"] = "leads"
    who: Annotated[SideOrPowerId | None, Blank("The side")] = field(None, "Who")
    measures: tuple[Annotated[str, Choices(_measures)], ...] = field(
        (), "In", "The first decides, and the others break ties in turn."
    )
    shared: bool = field(False, "A shared lead counts", "Otherwise a tie is no lead.")


class WasAttacked(Tagged):
    label = "Was attacked"
    kind: Literal["attacked"] = "attacked"
    who: Annotated[SideOrPowerId | None, Blank("The side")] = field(
        None, "Who", "Any attack since the game began counts."
    )
    by: Annotated[SideOrPowerId | None, Blank("Anyone")] = field(None, "By")


class Eliminated(Tagged):
    label = "Is eliminated"
    kind: Literal["eliminated"] = "eliminated"
    who: Annotated[SideOrPowerId | None, Blank("Every rival")] = field(
        None, "Who", "This holds only under rules that eliminate powers."
    )


class Round(Tagged):
    label = "Round"
    kind: Literal["round"] = "round"
    compare: Compare = field("at_least", "Is")
    value: int = field(1, "Number", least=1, most=MAX_VALUE)


class AllOf(Tagged):
    label = "All of these"
    kind: Literal["all"] = "all"
    of: tuple["Condition", ...] = field((), "Conditions")


class AnyOf(Tagged):
    label = "Any of these"
    kind: Literal["any"] = "any"
    of: tuple["Condition", ...] = field((), "Conditions")


class NoneOf(Tagged):
    label = "None of these"
    kind: Literal["not"] = "not"
    of: tuple["Condition", ...] = field((), "Conditions")


class HeldFor(Tagged):
    label = "Held for some rounds"
    kind: Literal["held"] = "held"
    rounds: int = field(
        2,
        "Rounds running",
        "Counted as each round ends. The count starts afresh if they fail at the end of any turn.",
        least=1,
        most=MAX_ROUNDS_HELD,
    )
    already: int = field(
        0,
        "Already held for",
        "A head start, for a side that meets them as the game begins.",
        least=0,
        most=MAX_ROUNDS_HELD,
    )
    of: tuple["Condition", ...] = field((), "Conditions", "All of them must hold.")


Group: TypeAlias = AllOf | AnyOf | NoneOf | HeldFor

Condition: TypeAlias = Annotated[
    AreasHeld
    | CapitalsHeld
    | CitiesHeld
    | Income
    | UnitsInPlay
    | ResourceHeld
    | Measure
    | Leads
    | WasAttacked
    | Eliminated
    | Round
    | AllOf
    | AnyOf
    | NoneOf
    | HeldFor,
    Field(discriminator="kind"),
]


def parts(
    condition: Condition, path: tuple[str | int, ...] = ()
) -> Iterator[tuple[tuple[str | int, ...], Condition]]:
    """The condition and all those within it, each with the way to it, outermost first."""
    yield path, condition
    if isinstance(condition, Group):
        for place, member in enumerate(condition.of):
            yield from parts(member, (*path, "of", place))


def listed_areas(scenario: "Scenario", condition: AreasHeld) -> list[str]:
    """The areas in play that the condition counts."""
    playable = scenario.playable_areas()
    if not (condition.areas or condition.region or condition.tag):
        return [area_id for area_id, area in playable.items() if area.kind != "sea"]
    region = scenario.regions.get(condition.region or "")
    named = {*condition.areas, *(region.areas if region else ())}
    return [
        area_id
        for area_id, area in playable.items()
        if area_id in named or condition.tag in area.tags
    ]
