"""Hexes and forces."""

from typing import Annotated, Literal

from engine.rulesets.operational.schema.boxes import TRANSPORT
from engine.rulesets.operational.schema.catalogues import MAX_COUNTDOWN
from engine.rulesets.operational.schema.ids import NationId, NationOrPowerId, SeaZoneId, TheatreId
from engine.rulesets.operational.schema.units import MAX_SIDES, MAX_STRENGTH, OperationalUnit
from model.schema.board import Area, Force
from model.schema.faces import Token
from model.schema.ids import AreaId, BaseId, PowerId
from model.schema.markers import Blank, Brush
from model.schema.record import field

Defences = Literal["improved", "fortified"]
SupplyState = Literal["supplied", "out_of_supply", "isolated"]

_ZONES, _MARKERS, _STATE = "Zones", "Markers", "At the start"


def hex_tokens(defences: Defences | None, countdown: int, hits: int) -> tuple[Token, ...]:
    tokens = []
    if defences:
        shifts = "2" if defences == "fortified" else "1"
        tokens.append(
            Token(
                f"{defences.capitalize()} defence",
                "fortress" if defences == "fortified" else "trench",
                text=shifts,
            )
        )
    if countdown:
        tokens.append(Token("Countdown", "countdown", text=f"-{countdown}"))
    if hits:
        tokens.append(Token("Bombing hits", "bomb", text=str(hits)))
    return tuple(tokens)


class Hex(Area):
    city: str = field(
        "", "Objective", "Name it here, and victory rules count it as a victory city."
    )
    bases: Annotated[tuple[BaseId, ...], Brush()] = field(
        (), "City symbols", "A hex with any is a city.", group="On the ground"
    )
    home: Annotated[NationOrPowerId | None, Brush(), Blank("Its owner")] = field(
        None, "Home territory of", "A nation, or every nation of a faction.", group=_ZONES
    )
    edge_of: Annotated[PowerId | None, Brush(), Blank("Nobody")] = field(
        None, "Friendly map edge of", "Railways that reach it are in supply.", group=_ZONES
    )
    theatre: Annotated[TheatreId | None, Brush(), Blank("The main one")] = field(
        None, "Theatre", "Counts with the optional rule.", group=_ZONES
    )
    sea_zone: Annotated[SeaZoneId | None, Brush()] = field(
        None, "Sea zone", "An anchorage without one lies on every zone beside it.", group=_ZONES
    )
    estuary: tuple[AreaId, ...] = field(
        (),
        "Estuary",
        "The hexes between an anchorage and the sea. With the naval rules, enemies there block it.",
        group=_ZONES,
    )
    defences: Annotated[Defences | None, Brush()] = field(None, "Defences", group=_MARKERS)
    countdown: int = field(
        0, "Countdown", "Turns until it functions.", group=_MARKERS, least=0, most=MAX_COUNTDOWN
    )
    hits: int = field(0, "Bombing hits", "In this season.", group=_MARKERS, least=0, most=99)

    def tokens(self) -> tuple[Token, ...]:
        return hex_tokens(self.defences, self.countdown, self.hits)


class Formation(Force):
    is_counted = False
    name: str = field("", "Name", "Printed on its counter, such as XLI.")
    nation: Annotated[NationId | None, Blank("That of its type")] = field(None, "Nation")
    steps_lost: int = field(
        0,
        "Steps lost",
        "An air unit with one is damaged.",
        group=_STATE,
        least=0,
        most=MAX_SIDES - 1,
    )
    strength: Annotated[int | None, Blank("Not yet drawn")] = field(
        None, "Strength", "Of an untried type.", group=_STATE, least=1, most=MAX_STRENGTH
    )
    supply: SupplyState = field(
        "supplied", "Supply", "Until its faction's first supply step.", group=_STATE
    )
    countdown: int = field(
        0,
        "Countdown",
        "For a headquarters, a fleet, or a unit in the transport box.",
        group=_STATE,
        least=0,
        most=MAX_COUNTDOWN,
    )
    is_attacking: bool = field(False, "In attack mode", "For a headquarters.", group=_STATE)
    is_hardened: bool = field(False, "Hardened", "For a garrison.", group=_STATE)
    is_air_reserve: bool = field(False, "Air reserve", "For an air unit.", group=_STATE)

    def idle_states(self, unit: OperationalUnit) -> list[str]:
        """Those that mean nothing for this type. One that is set stays, so it can be cleared."""
        is_ground = unit.kind == "combat"
        applies = {
            "steps_lost": unit.kind == "air" or (is_ground and len(unit.steps) > 1),
            "strength": is_ground and bool(unit.untried),
            "supply": is_ground,
            "countdown": unit.kind in ("headquarters", "sea") or self.box == TRANSPORT,
            "is_attacking": unit.kind == "headquarters",
            "is_hardened": is_ground and unit.is_garrison,
            "is_air_reserve": unit.kind == "air",
        }
        return [name for name in applies if not (applies[name] or name in self.model_fields_set)]
