"""A unit in play, and ways to tell apart and count units."""

import functools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeVar

Member = TypeVar("Member")
Mission = Literal["", "attack", "raid", "escort", "airdrop", "landing", "engaged"]

DAMAGE_TAG = "hits:"
_REMEMBERED_TAGS = 4096


class Unit(NamedTuple):
    """Everything after `damage` lasts only until the end of its owner's turn."""

    power: str | None
    type: str
    cargo: tuple["Unit", ...] = ()
    damage: int = 0
    """The hits that it has taken, where damage lasts."""
    moves_left: int | None = None
    """None until it first moves."""
    spent: bool = False
    """It can do no more in this turn's moves."""
    came_from: str = ""
    mission: Mission = ""
    """How it came to a battle. A ship is engaged once it has fought, bombarded or fired."""
    unloads_in: tuple[str, ...] = ()
    """For a ship, where it has unloaded. For a passenger, the shore that it is to storm."""

    def rested(self) -> "Unit":
        return Unit(self.power, self.type, self.cargo, self.damage)


@functools.lru_cache(maxsize=_REMEMBERED_TAGS)
def tag(unit: Unit, seat: str) -> str:
    """Tells a unit from others of its type, in an action's detail. A fresh one has no tag."""
    words = [
        "" if unit.power == seat else f"of:{unit.power}",
        f"{DAMAGE_TAG}{unit.damage}" if unit.damage else "",
        "spent" if unit.spent else "" if unit.moves_left is None else f"left:{unit.moves_left}",
        unit.mission,
        *(f"to:{area}" for area in unit.unloads_in),
        *sorted(f"({full_tag(passenger, seat)})" for passenger in unit.cargo),
    ]
    return " ".join(filter(None, words))


def full_tag(unit: Unit, seat: str) -> str:
    return f"{unit.type} {tag(unit, seat)}".rstrip()


def alike(units: Iterable[Unit], seat: str) -> list[list[Unit]]:
    """The units in groups that an action need not tell apart."""
    groups: dict[tuple[str, str], list[Unit]] = {}
    for unit in units:
        groups.setdefault((unit.type, tag(unit, seat)), []).append(unit)
    return list(groups.values())


def with_cargo(units: Iterable[Unit]) -> Iterator[Unit]:
    for unit in units:
        yield unit
        yield from unit.cargo


def stacks(units: Iterable[Unit]) -> Iterator[tuple[Unit, int, bool]]:
    """As counters: each kind with its number, then likewise its cargo, which is marked aboard."""
    groups: dict[Unit, list[Unit]] = {}
    for unit in units:
        groups.setdefault(Unit(unit.power, unit.type, damage=unit.damage), []).append(unit)
    # Sorted, so that counters keep their places while units come and go.
    for kind in sorted(groups, key=lambda unit: (unit.power or "", unit.type, unit.damage)):
        yield kind, len(groups[kind]), False
        cargo = Counter(passenger.rested() for ship in groups[kind] for passenger in ship.cargo)
        yield from ((passenger, count, True) for passenger, count in cargo.items())


def by_type(units: Iterable[Unit]) -> dict[str, int]:
    return dict(Counter(unit.type for unit in units))


def without(members: Iterable[Member], taken: Iterable[Member]) -> tuple[Member, ...]:
    """The members less one for each that is taken."""
    remaining = list(members)
    for member in taken:
        remaining.remove(member)
    return tuple(remaining)
