"""Unit types: ground units with their steps, aircraft, fleets, and markers that stand in hexes."""

from typing import Annotated, Literal

from pydantic import Field

from engine.rulesets.operational.schema.ids import NationId
from engine.rulesets.operational.schema.points import figure
from model.schema.catalogues import UnitType
from model.schema.faces import Echelon
from model.schema.ids import UnitId
from model.schema.introspection import describe_fields
from model.schema.markers import Blank, Tabular
from model.schema.record import Record, field

MAX_STRENGTH = 99
MAX_SIDES = 4

Role = Literal["combat", "headquarters", "partisan_detachment", "government"]
Kind = Literal["combat", "headquarters", "partisan_detachment", "government", "air", "sea"]
Size = Literal["small", "medium", "large"]
AirClass = Literal[
    "fighter", "fighter_bomber", "ground_attack", "medium_bomber", "heavy_bomber", "transport"
]
Formation = Literal["none", "regiment", "brigade", "division", "corps", "army", "army_group"]

_GROUND, _TRAITS, _CHANGE = "Ground unit", "Traits", "Building up and breaking down"
_HEADQUARTERS, _AIR, _STRIKE = "Headquarters", "Aircraft", "Support"
_GROUPS_OF: dict[Kind, tuple[str, ...]] = {
    "combat": (_GROUND, _TRAITS, _CHANGE),
    "headquarters": (_HEADQUARTERS,),
    "air": (_AIR, _STRIKE),
    "sea": (_STRIKE,),
}
_ECHELONS: dict[Formation, Echelon] = {
    "none": "",
    "regiment": "III",
    "brigade": "X",
    "division": "XX",
    "corps": "XXX",
    "army": "XXXX",
    "army_group": "XXXXX",
}
_RANGE_LETTERS = {"short": "S", "medium": "M", "long": "L", "extreme": "X"}


class Factors(Record):
    attack: int = field(1, "Attack", least=0, most=MAX_STRENGTH)
    defence: int = field(1, "Defence", least=0, most=MAX_STRENGTH)
    movement: int = field(3, "Movement", least=0, most=20)


class Recipe(Record):
    units: tuple[UnitId, ...] = field((), "Corps", "Two or three.")


class OperationalUnit(UnitType):
    role: Role = field("combat", "Role", "All but combat units are markers, and stack freely.")
    nation: Annotated[NationId | None, Blank("Its faction's first")] = field(None, "Nation")
    formation: Formation = field("none", "Size mark", "Only printed. No effect in play.")

    steps: Annotated[tuple[Factors, ...], Field(min_length=1, max_length=MAX_SIDES), Tabular()] = (
        field((Factors(),), "Steps", "The sides of its counter, strongest first.", group=_GROUND)
    )
    size: Size = field(
        "medium", "Size", "Medium and Large units are Major, and have a zone.", group=_GROUND
    )
    mobility: Literal["leg", "cavalry", "motorised"] = field(
        "leg", "Moves as", "With an allowance of 5 or more, it is fully motorised.", group=_GROUND
    )
    is_heavy: bool = field(False, "Heavy", "It has armour.", group=_GROUND)
    untried: tuple[Annotated[int, Field(ge=1, le=MAX_STRENGTH)], ...] = field(
        (),
        "Untried strengths",
        "One is drawn in its first battle, as the attack and defence of its first step.",
        group=_GROUND,
    )

    is_specialist: bool = field(
        False, "Specialist", "Bought only in a month's first turn.", group=_TRAITS
    )
    is_air_mobile: bool = field(False, "Air-mobile", "If Small, it can be flown.", group=_TRAITS)
    is_airborne: bool = field(False, "Airborne", "If Small, it can be dropped.", group=_TRAITS)
    is_partisan: bool = field(
        False, "Partisan", "With partisans: always supplied, and stays at home.", group=_TRAITS
    )
    is_garrison: bool = field(False, "Garrison", "Moves only by rail, air or sea.", group=_TRAITS)
    hardened_defence: int = field(2, "Hardened defence", group=_TRAITS, least=1, most=MAX_STRENGTH)

    breaks_down_to: UnitId | None = field(
        None, "Breaks down to", "What is left when its last side takes a loss.", group=_CHANGE
    )
    remnant: UnitId | None = field(
        None, "Remnant", "What it can leave when eliminated, from the change box.", group=_CHANGE
    )
    raised_from: UnitId | None = field(
        None, "Raised from", "A corps that can be swapped for one in the pool.", group=_CHANGE
    )
    assembled_from: tuple[Recipe, ...] = field(
        (), "Assembled from", "Each set of corps that can combine into it.", group=_CHANGE
    )

    is_strategic: bool = field(True, "Strategic", "Or else operational.", group=_HEADQUARTERS)
    balanced_radius: int = field(8, "Balanced radius", group=_HEADQUARTERS, least=0, most=99)
    attack_radius: int = field(6, "Attack radius", group=_HEADQUARTERS, least=0, most=99)

    air_class: AirClass = field("fighter", "Class", group=_AIR)
    air_strength: int = field(0, "Air strength", "In dogfights.", group=_AIR, least=0, most=9)
    bomb: float = field(0, "Bomb strength", "Usually ½, 1 or 2.", group=_AIR, least=0, most=9)
    range: Literal["short", "medium", "long", "extreme"] = field("short", "Range", group=_AIR)
    build: Literal["ordinary", "tough", "vulnerable"] = field(
        "ordinary", "As a target", "Takes 1 from, or adds 1 to, fire at it.", group=_AIR
    )
    flies_at_night: bool = field(False, "Night-capable", group=_AIR)
    carries_cargo: bool = field(False, "Cargo", "It can fly transport missions.", group=_AIR)
    supports_defence: bool = field(
        False, "Red strike", "It supports defenders as well as attackers.", group=_AIR
    )
    strike: int = field(0, "Strike strength", "Support dice.", group=_STRIKE, least=0, most=9)

    @property
    def kind(self) -> Kind:
        return self.role if self.element == "land" else self.element

    @property
    def echelon(self) -> Echelon:
        return _ECHELONS[self.formation]

    def idle_fields(self) -> tuple[str, ...]:
        idle_groups = {group for groups in _GROUPS_OF.values() for group in groups}
        idle_groups.difference_update(_GROUPS_OF.get(self.kind, ()))
        fields = describe_fields(type(self)).values()
        idle = [each.name for each in fields if each.group in idle_groups]
        idle += [] if self.element == "land" else ["role"]
        return (*idle, *(() if self.is_garrison else ("hardened_defence",)))

    def factors(self, lost: int, strength: int | None, is_hardened: bool) -> tuple[int, int, int]:
        """Attack, defence and movement. A drawn strength falls as the printed ones would."""
        side = self.steps[min(lost, len(self.steps) - 1)]
        if is_hardened and self.is_garrison:
            return side.attack, self.hardened_defence, 0
        if strength is None or not self.untried:
            return side.attack, side.defence, side.movement
        if lost:
            return min(strength, side.attack), min(strength, side.defence), side.movement
        return strength, strength, side.movement

    def figures(self, lost: int = 0, strength: int | None = None, is_hardened: bool = False) -> str:
        """What is printed along the foot of its counter."""
        match self.kind:
            case "combat":
                attack, defence, movement = self.factors(lost, strength, is_hardened)
                is_unknown = self.untried and strength is None
                return f"?-{movement}" if is_unknown else f"{attack}-{defence}-{movement}"
            case "headquarters":
                return f"{self.balanced_radius}/{self.attack_radius}"
            case "air":
                ratings = map(figure, (self.air_strength, self.strike, self.bomb))
                return f"{'-'.join(ratings)} {_RANGE_LETTERS[self.range]}"
            case _:
                return str(self.strike) if self.kind == "sea" else ""
