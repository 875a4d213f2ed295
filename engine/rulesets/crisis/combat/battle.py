"""A battle as bare numbers. Play, the odds and the bots all take their dice from here."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.rulesets.crisis.board.board import Kind
from engine.rulesets.crisis.board.position import OperationKind
from engine.rulesets.crisis.schema.options import CrisisOptions
from model.schema.catalogues import Element


class Side(NamedTuple):
    units: int = 0
    """Of the land or naval combat."""
    upgraded: int = 0
    fortresses: int = 0
    air: int = 0
    strategic: int = 0
    augmented: int = 0
    unsupplied: bool = False
    far_air: bool = False
    far_ships: bool = False
    """Some are at extended range."""


class Numbers(NamedTuple):
    """Those rule options that bear on a battle."""

    combat_dice: int
    unarmed_dice: int
    tie_losses: int
    invasion_defence: int
    surprise_dice: int
    bombing_roll: int


class Battle(NamedTuple):
    kind: OperationKind
    attack: Side
    defence: Side
    numbers: Numbers
    adverse: bool = False
    across_strait: bool = False
    surprised: bool = False


class Term(NamedTuple):
    """One thing that goes into a side's roll."""

    reason: str
    dice: int = 0
    modifier: int = 0


def numbers_of(rules: CrisisOptions) -> Numbers:
    return Numbers(*(getattr(rules, name) for name in Numbers._fields))


def deciding_element(kind: OperationKind) -> Element:
    if kind in ("campaign", "invasion"):
        return "land"
    return "air" if kind in ("sweep", "bombing") else "sea"


def side_of(kinds: Iterable[Kind], operation: OperationKind) -> Side:
    element = deciding_element(operation)
    units = upgraded = fortresses = air = strategic = 0
    for kind in kinds:
        if kind.element == "air":
            air, strategic = air + 1, strategic + kind.upgraded
        elif kind.element == element:
            units, upgraded = units + 1, upgraded + kind.upgraded
            fortresses += kind.role == "fortress"
    return Side(units, upgraded, fortresses, air, strategic)


def terms(battle: Battle, element: Element, attacking: bool) -> list[Term]:
    """Those that count. Before a land or naval combat, any air combat has been fought."""
    own, other = (battle.attack, battle.defence) if attacking else (battle.defence, battle.attack)
    numbers, is_air = battle.numbers, element == "air"
    is_armed = own.air if is_air else own.units
    is_far = own.far_air if is_air else own.far_ships or (own.far_air and own.air > 0)
    holds_ground = element == "land" and not attacking
    is_outclassed = not is_air and own.upgraded < other.upgraded
    found = [
        Term("air superiority", dice=int(not is_air and own.air > other.air)),
        Term("fewer tanks", dice=-(is_outclassed and element == "land" and not battle.adverse)),
        Term("fewer carriers", dice=-(is_outclassed and element == "sea")),
        Term("surprised", dice=-numbers.surprise_dice * (battle.surprised and not attacking)),
        Term("augmented", modifier=own.augmented),
        Term("unsupplied", modifier=-own.unsupplied),
        Term("extended range", modifier=-is_far),
    ]
    if holds_ground:
        found += [
            Term("adverse terrain", modifier=int(battle.adverse)),
            Term("crossing", modifier=int(battle.across_strait and not battle.adverse)),
            Term("fortress", modifier=min(own.fortresses, 1)),
            Term(
                "against invasion", modifier=numbers.invasion_defence * (battle.kind == "invasion")
            ),
        ]
    start = Term("", numbers.combat_dice if is_armed else numbers.unarmed_dice)
    return [start, *(term for term in found if term.dice or term.modifier)]


def dice_of(battle: Battle, element: Element, attacking: bool) -> tuple[int, int]:
    """How many dice the side rolls, and its modifier."""
    found = terms(battle, element, attacking)
    return sum(term.dice for term in found), sum(term.modifier for term in found)


def losses(attack: int, defence: int, tie_losses: int) -> tuple[int, int]:
    """The attacker's and the defender's, for these results."""
    if attack == defence:
        return tie_losses, tie_losses
    return (0, attack // defence) if attack > defence else (defence // attack, 0)


def is_walkover(battle: Battle) -> bool:
    """Whether there is no land or naval combat to fight."""
    defence = battle.defence
    return battle.kind == "base_capture" and not (defence.units or defence.air)
