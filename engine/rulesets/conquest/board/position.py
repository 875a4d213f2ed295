"""Everything that play changes."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.combat.engagement import Engagement


class Turn(NamedTuple):
    """What a power has done since its turn began."""

    gained: tuple[str, ...] = ()
    """Areas that have come over to its side."""
    neutrals_entered: tuple[str, ...] = ()
    placed_at: tuple[str, ...] = ()
    """The factory's area, once for each unit placed."""
    placed_types: tuple[str, ...] = ()
    """The type of each of those units."""
    bases_built: tuple[tuple[str, str], ...] = ()
    """Each with its area first."""
    raised: tuple[tuple[str, str], ...] = ()
    """Likewise, the units that were raised on the spot."""
    raids_ordered: tuple[str, ...] = ()
    raided: tuple[str, ...] = ()


class Battle(NamedTuple):
    """The battle being fought. Its units are on the map too, until they are lost."""

    area: str
    attacker: str
    engagement: Engagement
    origins: tuple[str, ...] = ()
    """The areas that attackers marched or sailed in from."""
    amphibious: bool = False
    aircraft_may_leave: bool = False
    """True just after a surprise."""
    attacker_losses: tuple[Unit, ...] = ()
    defender_losses: tuple[Unit, ...] = ()


@dataclass(slots=True)
class Position:
    """The values of its mappings are replaced, never changed, so that copies can share them."""

    owners: dict[str, str | None]
    bases: dict[str, tuple[str, ...]]
    factory_builders: dict[str, str | None]
    units: dict[str, tuple[Unit, ...]]
    money: dict[str, int]
    stocks: dict[str, dict[str, int]]
    technologies: dict[str, tuple[str, ...]]
    ordered_units: dict[str, tuple[str, ...]]
    ordered_bases: dict[str, tuple[str, ...]]
    turns: dict[str, Turn] = field(default_factory=dict)
    """One for each power whose turn has begun and not ended. A sequence may interleave them."""
    in_force: tuple[tuple[str, str], ...] = ()
    """Each special rule that holds now, with a power that it binds."""
    lapsed: tuple[tuple[str, str], ...] = ()
    """Likewise, those that a condition has ended."""
    acting: str | None = None
    phase: str = ""
    battle: Battle | None = None
    submerged: dict[str, tuple[Unit, ...]] = field(default_factory=dict)
    """By sea. They are not among `units` until the turn ends, so no rule meets them."""
    unrestrained: tuple[str, ...] = ()
    """The powers that economic restraint no longer binds."""
    factory_damage: dict[str, int] = field(default_factory=dict)
    research_dice: dict[str, int] = field(default_factory=dict)
    """Those that each power has kept from earlier turns."""

    def copy(self) -> "Position":
        return Position(
            self.owners.copy(),
            self.bases.copy(),
            self.factory_builders.copy(),
            self.units.copy(),
            self.money.copy(),
            self.stocks.copy(),
            self.technologies.copy(),
            self.ordered_units.copy(),
            self.ordered_bases.copy(),
            self.turns.copy(),
            self.in_force,
            self.lapsed,
            self.acting,
            self.phase,
            self.battle,
            self.submerged.copy(),
            self.unrestrained,
            self.factory_damage.copy(),
            self.research_dice.copy(),
        )
