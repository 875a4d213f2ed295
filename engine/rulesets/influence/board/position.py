"""Everything that the influence rules change."""

from dataclasses import dataclass
from typing import NamedTuple

LOCAL = ""
"""Whose the local cubes are."""
FACE_DOWN = "?"


@dataclass(slots=True)
class Player:
    points: int
    money: int
    stock: dict[str, int]
    production: dict[str, int]
    pile: tuple[str, ...]
    """In no order: each card is drawn by a die."""
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    focus: str = ""
    allies: tuple[str, ...] = ()
    exhausted: tuple[str, ...] = ()
    investments: tuple[str, ...] = ()
    bases: tuple[str, ...] = ()
    engaged: tuple[str, ...] = ()
    """The regions that hold its engage tokens."""
    assets: tuple[str, ...] = ()
    has_order: bool = True
    prosperity: int = 0
    growth: int = 0
    first_places: int = 0

    def copy(self) -> "Player":
        return Player(
            self.points,
            self.money,
            self.stock.copy(),
            self.production.copy(),
            self.pile,
            self.hand,
            self.discards,
            self.focus,
            self.allies,
            self.exhausted,
            self.investments,
            self.bases,
            self.engaged,
            self.assets,
            self.has_order,
            self.prosperity,
            self.growth,
            self.first_places,
        )


class Arena(NamedTuple):
    """What lies in one region. It is replaced, never changed."""

    permanent: tuple[str, ...]
    open_slots: int
    temporary: tuple[str, ...]
    armies: dict[str, int]
    offered: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()

    def cubes(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for power in self.permanent + self.temporary:
            counts[power] = counts.get(power, 0) + 1
        return counts

    def with_cube(self, power: str, is_permanent: bool, temporary_slots: int) -> "Arena":
        """In a full temporary row, the leftmost cube leaves."""
        permanent, open_slots, temporary, *rest = self
        if is_permanent:
            permanent, open_slots = (*permanent, power), open_slots - 1
        else:
            temporary = (*temporary, power)[-temporary_slots:]
        return Arena._make((permanent, open_slots, temporary, *rest))

    def with_armies(self, power: str, more: int) -> "Arena":
        armies = {**self.armies, power: self.armies.get(power, 0) + more}
        return self._replace(armies={key: count for key, count in armies.items() if count})


class ScoreLine(NamedTuple):
    collection: str
    """That of its subject: regions, abilities or majorities. Empty for what is left unused."""
    subject: str
    points: dict[str, int]
    """By player, for those whom it concerns."""


class ScoreSheet(NamedTuple):
    round: int
    before: dict[str, int]
    lines: tuple[ScoreLine, ...]


@dataclass(slots=True)
class Position:
    players: dict[str, Player]
    arenas: dict[str, Arena]
    homelands: dict[str, str | None]
    """The owner of each area that is no country."""
    order: tuple[str, ...]
    phase: str = ""
    turn: int = 0
    """Which of its turns the moving power is taking. 0 outside the actions."""
    mover: str | None = None
    sheets: tuple[ScoreSheet, ...] = ()

    def copy(self) -> "Position":
        return Position(
            {power: player.copy() for power, player in self.players.items()},
            self.arenas.copy(),
            self.homelands.copy(),
            self.order,
            self.phase,
            self.turn,
            self.mover,
            self.sheets,
        )
