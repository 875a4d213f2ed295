"""What terrains, bases, resources, unit types and link types mean in crisis."""

from collections.abc import Mapping
from typing import Annotated, Literal

from model.schema.catalogues import BaseType, Element, LinkType, Resource, Terrain, UnitType
from model.schema.ids import UnitId
from model.schema.markers import Blank
from model.schema.record import Rgb, field

Faction = Literal["right", "left"]
FACTIONS: tuple[Faction, Faction] = ("right", "left")

Role = Literal[
    "army", "fleet", "air_force", "submarine", "fortress", "logistics", "minor_army", "upgrade"
]
ELEMENTS: Mapping[Role, Element] = {
    "army": "land",
    "fortress": "land",
    "minor_army": "land",
    "fleet": "sea",
    "submarine": "sea",
    "air_force": "air",
}
"""The combat in which each role fights. The others never do."""
UPGRADABLE: tuple[Role, ...] = ("army", "fleet", "air_force")


class CrisisTerrain(Terrain):
    adverse: bool = field(False, "Adverse", "Land defenders add 1, and tanks give no superiority.")
    restricted: bool = field(
        False,
        "Restricted",
        "It holds fewer units, and no line of communications runs through such land.",
    )


class CrisisBase(BaseType):
    naval: bool = field(
        False, "Naval base", "It makes a sea a port. Any base makes it an airfield."
    )


class CrisisResource(Resource):
    industrial: bool = field(
        False,
        "Industrial",
        "It yields offensives in war. A permanent one makes a home area a production site.",
    )
    limited: bool = field(False, "Limited", "It is gone once it has been used or damaged.")


class CrisisUnit(UnitType):
    role: Role = field("army", "Role", "An upgrade is a marker that turns a unit over.")
    upgrade_of: Annotated[UnitId | None, Blank("Nothing")] = field(
        None,
        "Upgraded side of",
        "An upgraded army has tanks, a fleet has carriers, and an air force is strategic.",
    )
    cost: int = field(1, "Cost in builds", least=1, most=20)
    delayed: bool = field(False, "Takes a turn to build", "It waits on the turn track.")
    range: int = field(2, "Range", "In areas from its port or airfield.", least=1, most=9)
    faction: Annotated[Faction | None, Blank("None")] = field(
        None,
        "Marker of the faction",
        "In the civil war of the divided lands. The right expands first.",
    )
    colour: Rgb = field("#b9b29a", "Colour", "Of the counter, which belongs to no power.")

    def idle_fields(self) -> tuple[str, ...]:
        is_minor = self.role == "minor_army"
        return (
            *super().idle_fields(),
            *(() if self.role in UPGRADABLE else ("upgrade_of",)),
            *(("cost", "delayed") if is_minor or self.upgrade_of else ()),
            *(() if ELEMENTS.get(self.role) in ("sea", "air") else ("range",)),
            *(() if is_minor else ("faction", "colour")),
        )


class CrisisLinkType(LinkType):
    crossing: Literal["ordinary", "adverse", "air_only", "closed"] = field(
        "adverse",
        "Crossing",
        "Adverse (a black arrow): defenders add 1 if every attacker crosses one. Air only (a green "
        "arrow): adjacent for aircraft alone. Closed (a red border): not adjacent.",
    )

    def is_barrier(self) -> bool:
        return self.crossing == "closed"
