"""What an area is in crisis. Its owner controls it, and the cubes follow from that."""

from collections.abc import Mapping
from typing import Annotated

from engine.rulesets.crisis.schema.catalogues import Faction
from engine.rulesets.crisis.schema.powers import MAX_COUNTERS
from engine.rulesets.crisis.schema.tokens import area_tokens
from model.schema.board import Area, Count
from model.schema.faces import Token
from model.schema.ids import EssentialPowerId, PowerId, ResourceId
from model.schema.markers import Badge, Blank, Brush, Tabular
from model.schema.record import Record, field

_MARKERS = "Markers"


class AidGiven(Record):
    power: EssentialPowerId | None = field(None, "Patron")
    faction: Faction = field("right", "Faction")
    count: int = field(1, "Markers", least=1, most=MAX_COUNTERS)


class CrisisArea(Area):
    owner: Annotated[PowerId | None, Brush(), Blank("Nobody")] = field(
        None, "Controlled by", "A power has a cube here, unless this is its own home or colony."
    )
    home_of: Annotated[PowerId | None, Brush(), Blank("Nobody: a country")] = field(
        None, "Home or colony of", "If nobody controls it, it has a neutral cube."
    )
    colony: Annotated[bool, Brush()] = field(False, "Colony", "Otherwise it is a home area.")
    resistance: Annotated[int, Badge(), Brush()] = field(
        0, "Resistance", "Taken from diplomacy while it is a country.", least=0, most=2
    )
    base_owner: Annotated[PowerId | None, Brush(), Blank("Nobody")] = field(
        None, "Base owned by", "At sea. A base on land goes with its area.", group="On the ground"
    )
    terminal: bool = field(
        False,
        "Ends lines of communications",
        "They may start or end here, but not pass through.",
        group="On the ground",
    )
    divided: Annotated[bool, Brush()] = field(
        False,
        "Divided land",
        "All such countries share one civil war, between the two factions that have markers.",
        group=_MARKERS,
    )
    civil_war: bool = field(False, "In a civil war of its own", group=_MARKERS)
    aid: Annotated[tuple[AidGiven, ...], Tabular()] = field((), "Aid", group=_MARKERS)
    favours: Annotated[PowerId | None, Blank("Nobody")] = field(
        None, "Winner marker of", "That power's diplomacy has a bonus here.", group=_MARKERS
    )
    damaged: Mapping[ResourceId, Count] = field(
        {}, "Damaged resources", "They miss the first production.", group=_MARKERS
    )

    def idle_fields(self) -> tuple[str, ...]:
        if self.kind != "sea":
            return ("base_owner",) if self.home_of else ("base_owner", "colony")
        return ("colony", "terminal", "favours", *(() if self.bases else ("base_owner",)))

    def cubes_under(self, controller: str | None) -> int:
        """How many cubes lie here while that power, or nobody, controls it."""
        if self.kind == "sea" or controller == self.home_of:
            return 0
        return 2 if self.home_of and self.capital_of == self.home_of else 1

    def tokens(self) -> tuple[Token, ...]:
        return area_tokens(
            controller=self.owner,
            cubes=self.cubes_under(self.owner),
            base_owner=self.base_owner if self.bases and self.kind == "sea" else None,
            civil_war=self.civil_war,
            aid=[(each.power, each.faction) for each in self.aid for _ in range(each.count)],
            favours=self.favours,
            damaged=sum(self.damaged.values()),
        )
