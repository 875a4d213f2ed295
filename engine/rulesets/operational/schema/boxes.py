"""The places off the map in which a faction keeps units."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from engine.rulesets.operational.schema.units import Kind

AVAILABLE, FLOWN, DESTROYED = "available", "flown", "destroyed"
FORCE_POOL, CHANGE_BOX, RESERVES = "force_pool", "change_box", "reserves"
TRANSPORT, ARRIVING = "transport", "arriving"
AIR_BOXES = (AVAILABLE, FLOWN, DESTROYED)


class Box(NamedTuple):
    title: str
    kinds: tuple[Kind, ...]
    contents: str


BOXES: Mapping[str, Box] = {
    AVAILABLE: Box("Available", ("air",), "air units"),
    FLOWN: Box("Flown", ("air",), "air units"),
    DESTROYED: Box("Destroyed", ("air",), "air units"),
    FORCE_POOL: Box("Force pool", ("combat", "headquarters"), "ground units and headquarters"),
    CHANGE_BOX: Box("Change box", ("combat",), "ground units"),
    RESERVES: Box("Theatre reserves", ("combat",), "ground units"),
    TRANSPORT: Box("Transport box", ("combat",), "airborne units"),
    ARRIVING: Box(
        "Arriving",
        tuple(kind for kind in get_args(Kind) if kind != "air"),
        "what is to be placed on the map",
    ),
}
