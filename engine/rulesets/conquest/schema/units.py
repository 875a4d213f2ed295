"""Unit types, and the technologies that improve them."""

from collections.abc import Mapping
from typing import Annotated, Literal

from engine.rulesets.conquest.schema.costs import Costly
from engine.rulesets.conquest.schema.limits import (
    MAX_DICE,
    MAX_DIE,
    MAX_HITS,
    MAX_MONEY,
    MAX_MOVE,
    MAX_ROOM,
    Bonus,
    Price,
)
from model.schema.catalogues import UnitType
from model.schema.ids import TerrainId, UnitId
from model.schema.markers import Blank
from model.schema.record import Item, Record, field

_ONLY_FOR_ELEMENT = {
    "land": ("role", "blitzes", "airdrop", "berths", "landing_bonus", "raised", "most_in_area"),
    "sea": ("escapes", "bombard", "hold", "deck"),
    "air": ("raids", "airlift", "lands_on_carriers"),
}


class Support(Record):
    """A unit takes only one bonus at a time, and the greatest are given out first."""

    units: tuple[UnitId, ...] = field(
        (), "Helps", "With none chosen, it helps every type. No unit helps itself."
    )
    count: int = field(1, "How many each", "Each unit helps this many.", least=1, most=MAX_ROOM)
    attack: int = field(1, "Adds to attack", least=0, most=MAX_DIE)
    defence: int = field(0, "Adds to defence", least=0, most=MAX_DIE)


class ConquestUnit(Costly, UnitType):
    attack: int = field(1, "Attack", "It hits on this roll or less.", least=0, most=MAX_DIE)
    defence: int = field(1, "Defence", "It hits on this roll or less.", least=0, most=MAX_DIE)
    move: int = field(
        1, "Move", "Areas a turn. For aircraft, out and back together.", least=0, most=MAX_MOVE
    )
    cost: Annotated[int | None, Blank("Not for sale")] = field(
        3, "Cost", "In money. A power can have its own price.", least=0, most=MAX_MONEY
    )

    loan: int = field(
        0,
        "Lend-lease value",
        "Above zero, it is a cargo that pays this much to the borrower on being unloaded. "
        "Only a power that lends to another can buy it.",
        group="Buying",
        least=0,
        most=MAX_MONEY,
    )

    raised: int = field(
        0,
        "Raised on the spot",
        "Above zero, it needs no factory: this many a turn appear in any land that its power has "
        "held since the turn began.",
        group="Buying",
        least=0,
        most=MAX_ROOM,
    )
    most_in_area: Annotated[int | None, Blank("No limit")] = field(
        None,
        "Most in one area",
        "No more are placed where there are this many.",
        group="Buying",
        least=1,
        most=MAX_ROOM,
    )

    role: Literal["fights", "is_captured", "is_destroyed"] = field(
        "fights",
        "In battle it",
        "A land unit that does not fight never attacks and is never a casualty. "
        "It is captured or destroyed when its area falls.",
        group="Combat",
    )
    dice: int = field(
        1, "Attack dice", "Rolled in attacks and raids.", group="Combat", least=1, most=MAX_DICE
    )
    defence_dice: int = field(1, "Defence dice", group="Combat", least=1, most=MAX_DICE)
    hits: int = field(
        1,
        "Hits to destroy it",
        "It fights on at full strength when damaged. The rule options say when it is repaired.",
        group="Combat",
        least=1,
        most=MAX_HITS,
    )
    strikes_first: bool = field(
        False, "Strikes first", "When it attacks, its victims cannot fire back.", group="Combat"
    )
    defends_first: bool = field(
        False,
        "Strikes first in defence",
        "When it defends, its victims fire only if they strike first too.",
        group="Combat",
    )
    hunts_submarines: bool = field(
        False,
        "Foils a first strike",
        "Its side's victims of a first strike fire back. At sea it hunts submarines: enemies "
        "cannot submerge or pass by.",
        group="Combat",
    )
    hits_aircraft: bool = field(True, "Can hit aircraft", group="Air and sea")
    escapes: bool = field(
        False,
        "Escapes",
        "A ship that may slip away after each exchange of fire.",
        group="Air and sea",
    )
    bombard: int = field(
        0,
        "Bombards at",
        "A ship fires once at this value for a landing, unless it had to fight at sea.",
        group="Air and sea",
        least=0,
        most=MAX_DIE,
    )
    anti_air: int = field(
        0,
        "Anti-aircraft fire",
        "One such unit in an area rolls once at each enemy aircraft, hitting on this or less.",
        group="Air and sea",
        least=0,
        most=MAX_DIE,
    )
    evades_anti_air: bool = field(False, "Evades anti-aircraft fire", group="Air and sea")
    raids: bool = field(
        False, "Raids factories", "An aircraft that may bomb money away.", group="Air and sea"
    )
    rocket_range: int = field(
        0,
        "Rocket range",
        "Once a turn, one such unit costs an enemy factory this far away one die of money.",
        group="Air and sea",
        least=0,
        most=MAX_MOVE,
    )

    support: tuple[Support, ...] = field(
        (), "Gives support", "It raises the values of other units in its battle.", group="Bonuses"
    )
    landing_bonus: Bonus = field(
        0, "Attack in a landing", "Added when it attacks from a ship.", group="Bonuses"
    )
    terrain_attack: Mapping[TerrainId, Bonus] = field(
        {}, "Attack in terrain", "Added to what the terrain gives everyone.", group="Bonuses"
    )
    terrain_defence: Mapping[TerrainId, Bonus] = field(
        {}, "Defence in terrain", "Added to what the terrain gives everyone.", group="Bonuses"
    )
    missile_range: int = field(
        0,
        "Missile range",
        "Before the battles it may fire one missile, at units or at a factory's money. It then "
        "neither fights nor moves again in that turn.",
        group="Missiles",
        least=0,
        most=MAX_MOVE,
    )
    missile_attack: int = field(
        2,
        "Missile hits units on",
        "This roll or less. With 0 it is fired only at factories.",
        group="Missiles",
        least=0,
        most=MAX_DIE,
    )
    cruise_missile: bool = field(
        False, "Cruise missile", "A gun in the target area may shoot it down.", group="Missiles"
    )

    blitzes: bool = field(
        False, "Blitzes", "It may take an undefended enemy area and move on.", group="Movement"
    )
    airdrop: int = field(
        0,
        "Paratroop range",
        "A land unit may fly this far instead of moving. It cannot retreat from that battle.",
        group="Movement",
        least=0,
        most=MAX_MOVE,
    )

    berths: int = field(
        1,
        "Berths it fills",
        "The room that a land unit needs aboard a ship. With 0 it cannot be shipped.",
        group="Carrying",
        least=0,
        most=MAX_ROOM,
    )
    hold: int = field(
        0,
        "Berths it offers",
        "A ship's room for land units.",
        group="Carrying",
        least=0,
        most=MAX_ROOM,
    )
    airlift: int = field(
        0,
        "Berths for an airlift",
        "An aircraft that has not attacked may fly this many berths of fighting land units in "
        "the non-combat move.",
        group="Carrying",
        least=0,
        most=MAX_ROOM,
    )
    deck: int = field(
        0,
        "Aircraft it carries",
        "A ship's room for aircraft.",
        group="Carrying",
        least=0,
        most=MAX_ROOM,
    )
    lands_on_carriers: bool = field(False, "Lands on carriers", group="Carrying")

    def idle_fields(self) -> tuple[str, ...]:
        others = (names for element, names in _ONLY_FOR_ELEMENT.items() if element != self.element)
        idle = [name for names in others for name in names]
        if not self.missile_range:
            idle += ["missile_attack", "cruise_missile"]
        if self.element != "air" and not (self.element == "land" and self.airdrop):
            idle.append("evades_anti_air")
        return tuple(idle)

    @property
    def fights(self) -> bool:
        return self.role == "fights" or self.element != "land"

    @property
    def is_transport(self) -> bool:
        return self.element == "sea" and self.hold > 0 and not self.attack

    @property
    def is_fighter(self) -> bool:
        return self.element == "air" and not self.raids


class Technology(Item):
    """A breakthrough rolls for one of these, numbered in the order listed."""

    noun = "technology"
    units: tuple[UnitId, ...] = field(
        (), "Improves", "With none chosen it improves every type, and a discount covers bases too."
    )
    attack: int = field(0, "Adds to attack", least=0, most=MAX_DIE)
    defence: int = field(0, "Adds to defence", least=0, most=MAX_DIE)
    move: int = field(0, "Adds to move", least=0, most=MAX_MOVE)
    dice: int = field(0, "Adds attack dice", "In attacks and raids.", least=0, most=MAX_DICE)
    bombard: int = field(0, "Adds to bombardment", least=0, most=MAX_DIE)
    rocket_range: int = field(0, "Adds rocket range", least=0, most=MAX_MOVE)
    anti_air: int = field(
        0, "Adds to anti-aircraft fire", "For types that have it.", least=0, most=MAX_DIE
    )
    discount: int = field(
        0,
        "Lowers the cost by",
        "Never below 1, and never for a lend-lease cargo.",
        least=0,
        most=MAX_MONEY,
    )
    discounts: Mapping[UnitId, Price] = field(
        {}, "Lowers the cost of", "Besides any other discount."
    )
    support: int = field(
        0, "Adds to how many it helps", "For types that give support.", least=0, most=MAX_ROOM
    )
    output: int = field(
        0, "Adds to factory output", "In areas worth 3 or more.", least=0, most=MAX_ROOM
    )
    income_dice: int = field(
        0, "Dice of income", "Rolled for extra money on collecting.", least=0, most=MAX_DICE
    )
    evades_anti_air: bool = field(False, "Evades anti-aircraft fire")
