"""Power abilities, which any power can be given."""

from typing import TYPE_CHECKING, Annotated, Literal

from engine.rulesets.influence.schema.values import MOST, FocusId, Points
from model.schema.markers import Blank
from model.schema.record import Item, field, name_of
from model.sentences import counted, joined

if TYPE_CHECKING:
    from model.schema.scenario import Scenario

Effect = Literal[
    "regions_with_most_armies",
    "regions_with_most_cubes",
    "regions_with_investments",
    "pact",
    "readies_more_allies",
    "second_upgrade",
]

_COUNTED: dict[Effect, str] = {
    "regions_with_most_armies": "the regions of its zone where it has armies and nobody has more",
    "regions_with_most_cubes": "the regions where it has cubes and nobody has more",
    "regions_with_investments": "the regions where it has an investment",
}
_OWN_FIELDS: dict[Effect, tuple[str, ...]] = {
    **dict.fromkeys(_COUNTED, ("scored", "points_each", "points")),
    "pact": (),
    "readies_more_allies": ("allies",),
    "second_upgrade": ("price", "focus"),
}


class Ability(Item):
    noun = "ability"
    effect: Effect = field(
        "regions_with_most_armies",
        "Effect",
        "The first three count regions for VP. Powers in one pact ignore each other's threat.",
    )
    scored: Literal["each_scoring", "final_scoring"] = field("each_scoring", "Scored at")
    points_each: int = field(0, "VP for each region", least=-MOST, most=MOST)
    points: tuple[Points, ...] = field(
        (), "VP by number of regions", "For none, for one, and so on. The last holds for any more."
    )
    allies: int = field(1, "More allies", least=1, most=MOST)
    price: int = field(15, "Money for both", least=0, most=MOST)
    focus: Annotated[FocusId | None, Blank("Any focus")] = field(None, "With the focus")

    @property
    def counts_regions(self) -> bool:
        return self.effect in _COUNTED

    def points_for(self, regions: int) -> int:
        listed = self.points[min(regions, len(self.points) - 1)] if self.points else 0
        return listed + regions * self.points_each

    def idle_fields(self) -> tuple[str, ...]:
        every = dict.fromkeys(name for names in _OWN_FIELDS.values() for name in names)
        return tuple(name for name in every if name not in _OWN_FIELDS[self.effect])

    def sentence(self, scenario: "Scenario") -> str:
        if self.effect == "pact":
            return "Powers that have this ignore each other's threat."
        if self.effect == "readies_more_allies":
            return f"Every focus readies {counted(self.allies, 'more ally', 'more allies')}."
        if self.effect == "second_upgrade":
            focus = name_of(scenario.collection("focuses"), self.focus) if self.focus else "any"
            return f"With {focus} focus it may upgrade twice, for {self.price} money in all."
        moment = "each scoring" if self.scored == "each_scoring" else "the final scoring"
        return f"At {moment} it counts {_COUNTED[self.effect]}: {self._pay()}."

    def _pay(self) -> str:
        each = [f"{self.points_each:+} VP for each"] if self.points_each else []
        last = len(self.points) - 1
        listed = [
            f"{points:+} VP for {count}{' or more' * (count == last)}"
            for count, points in enumerate(self.points)
            if points
        ]
        return joined([*each, *listed]) or "no VP"
