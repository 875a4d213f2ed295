"""A game's position with its board: what the rules ask of it, and the changes that they make."""

from abc import ABC
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, Self

from engine.play.dice import Dice
from engine.play.game import Game
from engine.rulesets.operational.board.board import Board, board_of
from engine.rulesets.operational.board.position import Position, Unit
from engine.rulesets.operational.board.standing import is_legal_stack
from engine.rulesets.operational.schema.options import OperationalOptions
from engine.rulesets.operational.schema.points import Purse
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.schema.schedule import Card, Date
from engine.rulesets.operational.schema.tables import Weather
from engine.rulesets.operational.schema.units import Kind, OperationalUnit
from model.schema.record import name_of

DIE = 6


def _as_ordinal(name: str) -> str:
    """So that the 12th corps does not read as twelve of them."""
    if not name.isdecimal():
        return name
    is_teen = name[-2:-1] == "1"
    return name + ("th" if is_teen else {"1": "st", "2": "nd", "3": "rd"}.get(name[-1], "th"))


class Front:
    """Where a side's enemies stand, and their zones of control."""

    def __init__(self, board: Board, enemies: list[tuple[str, OperationalUnit]]) -> None:
        self._board = board
        self._majors = [(place, each) for place, each in enemies if each.size != "small"]
        self.hexes = frozenset(place for place, _ in enemies)
        self.bits = board.bits(self.hexes)
        self.memo: dict[Hashable, Any] = {}
        """What holds for as long as these enemies stand still, such as where a unit can go."""

    @cached_property
    def zone(self) -> frozenset[str]:
        crossings = self._board.crossings
        return frozenset().union(*(crossings[place] for place, _ in self._majors))

    @cached_property
    def zone_bits(self) -> int:
        return self._around(place for place, _ in self._majors)

    @cached_property
    def mobile_zone_bits(self) -> int:
        return self._around(place for place, each in self._majors if each.mobility != "leg")

    @cached_property
    def heavy_zone_bits(self) -> int:
        return self._around(place for place, each in self._majors if each.is_heavy)

    def _around(self, places: Iterable[str]) -> int:
        return self._board.ground.spread(self._board.bits(places))


class War(Game[OperationalScenario, Position], ABC):
    """Units change only through `put` and `remove`, which keep the stacks and fronts true."""

    options: OperationalOptions

    def __init__(self, scenario: OperationalScenario, position: Position, dice: Dice) -> None:
        super().__init__(scenario, position, dice)
        self.board = board_of(scenario)
        self.types = scenario.units
        self.kinds = {key: each.kind for key, each in scenario.units.items()}
        self.use_options({})

    def use_options(self, switched: Mapping[str, str]) -> None:
        """A resumed game calls this too, once it has its position."""
        super().use_options(switched)
        self.stacks: dict[str, tuple[str, ...]] = {}
        """The ground units in each hex that has any. The order of the hexes means nothing."""
        self._fronts: dict[str, Front] = {}
        for unit in self.position.units.values():
            self._stack(unit)

    def copy(self) -> Self:
        twin = super().copy()
        twin.stacks = self.stacks.copy()
        return twin

    # Units.

    def units_of(self, power: str, kind: Kind = "combat", box: str = "") -> list[Unit]:
        """Those on the map, or else in the box."""
        kinds = self.kinds
        return [
            unit
            for unit in self.position.units.values()
            if unit.power == power and unit.box == box and kinds[unit.type] == kind
        ]

    def on_map(self, kind: Kind) -> list[Unit]:
        kinds = self.kinds
        return [
            unit for unit in self.position.units.values() if kinds[unit.type] == kind and unit.hex
        ]

    def stack_in(self, area: str) -> list[Unit]:
        return self.named(self.stacks.get(area, ()))

    def named(self, unit_ids: Iterable[str]) -> list[Unit]:
        """Those of them that are still in the game."""
        units = self.position.units
        return [units[key] for key in unit_ids if key in units]

    def factors(self, unit: Unit) -> tuple[int, int, int]:
        return self.types[unit.type].factors(unit.lost, unit.strength, unit.is_hardened)

    def is_untried(self, unit: Unit) -> bool:
        return unit.strength is None and bool(self.types[unit.type].untried)

    def full_steps(self, unit_type: str) -> int:
        return self.board.full_steps[unit_type]

    def steps_left(self, unit: Unit) -> int:
        return self.full_steps(unit.type) - unit.lost

    def is_partisan(self, unit: Unit) -> bool:
        return self.options.partisans and self.types[unit.type].is_partisan

    def has_room(self, area: str, *unit_types: str, without: Iterable[str] = ()) -> bool:
        if area not in self.stacks and len(unit_types) == 1:
            return True
        units, types = self.position.units, self.types
        staying = [units[key].type for key in self.stacks.get(area, ()) if key not in without]
        return is_legal_stack([types[key].size for key in (*staying, *unit_types)])

    def may_enter(self, unit: Unit, area: str) -> bool:
        """Whether it is land without enemies and, for partisans, at home."""
        if area not in self.board.terrain or area in self.front(unit.power).hexes:
            return False
        return not self.is_partisan(unit) or bool(self.home_of(unit) & self.board.bit(area))

    def may_stop(self, unit: Unit, area: str) -> bool:
        return self.may_enter(unit, area) and self.has_room(area, unit.type, without=(unit.id,))

    def home_of(self, unit: Unit) -> int:
        return self.board.home_of(unit.power, unit.nation)

    def put(self, unit: Unit) -> Unit:
        """Add the unit, or replace the one that has its id."""
        earlier = self.position.units.get(unit.id)
        self.position.units[unit.id] = unit
        if earlier is None or earlier.hex != unit.hex:
            if earlier:
                self._unstack(earlier)
            self._stack(unit)
        return unit

    def remove(self, unit: Unit) -> None:
        self._unstack(self.position.units.pop(unit.id))

    def put_in_box(self, unit: Unit, box: str) -> Unit:
        """As a fresh counter, which keeps only its name."""
        return self.put(Unit(unit.id, unit.power, unit.type, unit.nation, unit.name, box=box))

    def new_unit(self, power: str, unit_type: str, nation: str | None = None) -> Unit:
        """It is in the game once it has been put somewhere."""
        self.position.units_made += 1
        nation = self.scenario.nation_of(power, unit_type, nation)
        return Unit(f"#{self.position.units_made}", power, unit_type, nation)

    def spares(self, power: str, unit_type: str, *boxes: str) -> Iterator[Unit]:
        for box in boxes:
            yield from (each for each in self.units_of(power, box=box) if each.type == unit_type)

    def _stack(self, unit: Unit) -> None:
        if unit.hex and self.kinds[unit.type] == "combat":
            self.stacks[unit.hex] = tuple(sorted((*self.stacks.get(unit.hex, ()), unit.id)))
            self._disturb(unit.power)

    def _unstack(self, unit: Unit) -> None:
        if unit.hex and self.kinds[unit.type] == "combat":
            if rest := tuple(key for key in self.stacks.pop(unit.hex) if key != unit.id):
                self.stacks[unit.hex] = rest
            self._disturb(unit.power)

    def _disturb(self, power: str) -> None:
        # Copies share the dictionary until one of them changes, so it is replaced.
        side, fronts = self.board.side[power], self._fronts
        self._fronts = {side: fronts[side]} if side in fronts else {}

    # Sides and ground.

    def front(self, power: str) -> Front:
        sides = self.board.side
        side = sides[power]
        if side not in self._fronts:
            enemies = [
                (unit.hex, self.types[unit.type])
                for unit in self.on_map("combat")
                if sides[unit.power] != side
            ]
            self._fronts[side] = Front(self.board, enemies)
        return self._fronts[side]

    def are_friends(self, power: str | None, other: str | None) -> bool:
        sides = self.board.side
        return power in sides and sides.get(power or "") == sides.get(other or "")

    def enemies_of(self, power: str) -> list[str]:
        return [other for other in self.board.side if not self.are_friends(power, other)]

    def owner(self, area: str) -> str | None:
        owners = self.position.owners
        return owners[area] if area in owners else self.scenario.areas[area].owner

    def cities_of(self, power: str) -> tuple[int, int]:
        """Those of its side, and those of its enemies."""
        board, own, hostile = self.board, 0, 0
        side = board.side[power]
        for city in board.cities:
            holder = board.side.get(self.owner(city) or "")
            if holder == side:
                own |= 1 << board.index[city]
            elif holder:
                hostile |= 1 << board.index[city]
        return own, hostile

    def held_by(self, power: str) -> int:
        """The hexes in which its side has ground units."""
        return self.board.bits(self.stacks) & ~self.front(power).bits

    def theatre_of(self, area: str) -> str:
        return (self.scenario.areas[area].theatre or "") if self.options.theatres else ""

    def weather_at(self, area: str) -> Weather:
        return self.position.weather.get(self.theatre_of(area), "clear")

    def under(self, *weathers: Weather) -> int:
        """The hexes that have any of these."""
        theatres = self.board.theatres
        return sum(
            hexes
            for theatre, hexes in theatres.items()
            if self.position.weather.get(theatre if self.options.theatres else "") in weathers
        )

    def is_resting(self, area: str) -> bool:
        theatre = self.scenario.theatres.get(self.theatre_of(area))
        return theatre is not None and theatre.is_slow and self.round % 2 == 0

    # The turn.

    @property
    def date(self) -> Date:
        return self.scenario.calendar.date_of(self.round)

    def cards_of(self, power: str) -> list[Card]:
        """Those whose effects are in force."""
        keys = self.position.cards_in_force if power == self.position.acting else ()
        return [self.scenario.cards[key] for key in keys]

    def used(self, ration: str) -> int:
        return self.position.used.get(ration, 0)

    def use(self, ration: str, amount: int = 1) -> None:
        self.position.used[ration] = self.used(ration) + amount

    def gain(self, power: str, points: Purse, times: float = 1) -> None:
        self.position.points[power] = self.position.points[power].plus(points, times)

    # Words.

    def title(self, unit: Unit) -> str:
        type_name = name_of(self.types, unit.type)
        if unit.name and type_name.casefold() not in unit.name.casefold():
            return f"{_as_ordinal(unit.name)} {type_name}"
        return unit.name or type_name

    def described(self, unit: Unit) -> str:
        figures = self.types[unit.type].figures(unit.lost, unit.strength, unit.is_hardened)
        return f"{self.title(unit)} ({figures})" if figures else self.title(unit)

    def place_name(self, area: str) -> str:
        return name_of(self.scenario.areas, area)

    def tell(self, kind: str, unit: Unit, /, **details: object) -> None:
        """Log something about a unit, in its hex unless another is given."""
        place = {"area": unit.hex} if unit.hex else {}
        self.note(kind, power=unit.power, unit=self.described(unit), **(place | details))
