"""Resources, focuses, strategic assets, majority tokens and growth."""

from collections.abc import Mapping
from typing import Literal

from engine.rulesets.influence.schema.values import MOST, Amount
from model.schema.board import Count
from model.schema.catalogues import Element, Resource, UnitType
from model.schema.ids import PowerId, ResourceId
from model.schema.record import Item, Record, field

Role = Literal["commodity", "diplomacy", "armies", "prosperity"]


class Stock(Resource):
    role: Role = field(
        "commodity",
        "Used as",
        "Diplomacy pays for allies and for engaging. Armies are the reserve. Prosperity pays for "
        "steps on that track. Each of these three is one resource.",
    )
    is_primary: bool = field(
        False,
        "Produced every round",
        "In every preparation, free of any recipe.",
        group="Producing",
    )
    recipe: Mapping[ResourceId, Count] = field(
        {}, "Recipe", "What each unit uses up.", group="Producing"
    )
    money: int = field(0, "Money for each unit", group="Producing", least=0, most=MOST)
    cap: int = field(
        10,
        "Most in stock",
        "Each unit produced beyond this pays its import price.",
        group="Producing",
        least=1,
        most=MOST,
    )
    export_price: int = field(
        0, "Export price", "With 0 it cannot be exported.", group="Trade", least=0, most=MOST
    )
    import_price: int = field(
        0, "Import price", "With 0 it cannot be imported.", group="Trade", least=0, most=MOST
    )

    def idle_fields(self) -> tuple[str, ...]:
        return (*super().idle_fields(), *(("recipe", "money") if self.is_primary else ()))


class Army(UnitType):
    """Each unit on the map is one army in its area's region, whatever its type."""

    element: Element = field("land", "Element", "No effect in play: every unit is one army.")


class Focus(Item):
    noun = "focus"
    readies: int = field(0, "Readies allies", "This many exhausted ones.", least=0, most=MOST)
    upgrades: tuple[ResourceId, ...] = field(
        (), "May upgrade", "One of these productions. With none chosen, any."
    )
    produces: tuple[ResourceId, ...] = field((), "Produces")
    money: int = field(
        0, "Money", "Gained after the last turn.", group="This round", least=0, most=MOST
    )
    engage_discount: int = field(0, "Engage costs less by", group="This round", least=0, most=MOST)
    threat: int = field(
        0, "Extra threat", "Wherever it has armies.", group="This round", least=0, most=MOST
    )
    defence: int = field(
        0, "Extra defence", "Throughout its zone.", group="This round", least=0, most=MOST
    )


class Asset(Item):
    noun = "strategic asset"
    effect: Literal["add_influence", "airlift"] = field(
        "add_influence",
        "Effect",
        "Add influence: a cube in any region. Airlift: reserve armies to any one region.",
    )
    armies: int = field(2, "Most armies", least=1, most=MOST)
    money: int = field(10, "Money cost", least=0, most=MOST)
    resources: Mapping[ResourceId, Count] = field({}, "Resource cost")
    powers: tuple[PowerId, ...] = field((), "Held by", "With none chosen, every power has one.")

    def idle_fields(self) -> tuple[str, ...]:
        return () if self.effect == "airlift" else ("armies",)


class Majority(Item):
    noun = "majority token"
    counts: Literal["money", "armies", "allies"] = field(
        "money", "For the most", "Armies count only on the map."
    )
    points: tuple[Amount, ...] = field((5, 3, 1), "VP", "For first place, second, and so on.")


class Growth(Record):
    level: int = field(1, "Level", least=1, most=MOST)
    resources: Mapping[ResourceId, Count] = field({}, "Resources")
    money: int = field(0, "Money", least=0, most=MOST)
    points: int = field(1, "VP", least=0, most=MOST)
