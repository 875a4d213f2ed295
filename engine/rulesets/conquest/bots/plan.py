"""A move worked out on the bot's own copy of the game, as a list of ordinary actions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from engine.play.steps import Action, Refusal
from engine.rulesets.conquest.board.units import Unit, tag, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.decisions import most_allowed
from engine.rulesets.conquest.economy.factories import factory_caps
from engine.rulesets.conquest.movement.moves import Moves, Path
from engine.rulesets.conquest.movement.orders import give_order
from model.schema.catalogues import Element


@dataclass(eq=False, slots=True)
class Asset:
    """One of the power's units, which is free until the plan has a use for it."""

    area: str
    unit: Unit
    element: Element
    cost: int
    free: bool = True


def room_for_recruits(game: War, power: str, area: str) -> int:
    is_own_factory = game.has_factory(area) and game.owner(area) == power
    return most_allowed(factory_caps(game, power, area)) if is_own_factory else 0


def defenders_among(game: War, units: Iterable[Unit], area: str) -> list[Unit]:
    board = game.board
    return [
        unit
        for unit in units
        if area in board.standing[unit.type] and unit.type in board.fighting_types
    ]


class Plan:
    def __init__(self, outlook: Outlook, combat: bool) -> None:
        self.game = game = outlook.game
        self.board = game.board
        self.power = power = outlook.power
        self.moves = Moves(game, power, combat)
        self.outlook = outlook
        self.actions: list[Action] = []
        self.sacrifices: set[str] = set()
        """The areas that are attacked only to weaken them for an ally."""
        self.assets = {
            area: [self._asset(area, unit) for unit in units if self.moves.may_act(unit)]
            for area, units in game.forces_of(power)
        }
        self._unpromised = tuple(Unit(power, kind) for kind in game.position.ordered_units[power])
        self._promised: dict[str, list[Unit]] = {}
        self._routes: dict[tuple[str, str, int | None], dict[str, Path]] = {}

    def _asset(self, area: str, unit: Unit) -> Asset:
        cost = self.game.scenario.list_price(self.power, unit.type) or 0
        return Asset(area, unit, self.moves.types[unit.type].element, cost)

    def free(self, element: Element, areas: Iterable[str] | None = None) -> Iterator[Asset]:
        """Only those that fight."""
        fighting = self.board.fighting_types
        for area in self.assets if areas is None else areas:
            for asset in self.assets.get(area, ()):
                if asset.free and asset.element == element and asset.unit.type in fighting:
                    yield asset

    def routes(self, unit: Unit, origin: str) -> dict[str, Path]:
        """As they were when first asked for. Staying put is one of them."""
        key = (origin, unit.type, unit.moves_left)
        if key not in self._routes:
            self._routes[key] = {origin: (origin,), **self.moves.routes(unit, origin)}
        return self._routes[key]

    def settled(self, area: str) -> list[Unit]:
        """The friendly units there, with those promised to it, less those that may leave."""
        units = self.game.friendly_units(self.power, area)
        for asset in self.assets.get(area, ()):
            if asset.free and asset.unit.type in self.board.fighting_types and asset.unit in units:
                units.remove(asset.unit)
        return units + self._promised.get(area, [])

    def recruits(self, area: str) -> list[Unit]:
        """What is on order and could be placed there, unless it is promised already."""
        room = room_for_recruits(self.game, self.power, area) - len(self._promised.get(area, ()))
        return defenders_among(self.game, self._unpromised, area)[:room] if room > 0 else []

    def promise(self, area: str, recruits: Sequence[Unit]) -> None:
        self._unpromised = without(self._unpromised, recruits)
        self._promised.setdefault(area, []).extend(recruits)

    def order(self, action: Action, may_merge: bool = True) -> bool:
        """Add the action if it is legal. A repeat of the last action only raises its count."""
        try:
            give_order(Moves(self.game, self.power, self.moves.combat), action)
        except Refusal:
            return False
        last = self.actions[-1] if self.actions and may_merge else None
        if last and replace(last, count=action.count) == action:
            self.actions[-1] = replace(last, count=last.count + action.count)
        else:
            self.actions.append(action)
        return True

    def send(self, assets: Iterable[tuple[Asset, Path]], verb: str = "move") -> None:
        """Move each asset along its path, like ones in one action, and keep track of it."""
        parties: dict[tuple[str, str, Path], list[Asset]] = {}
        for asset, path in assets:
            asset.free = False
            if len(path) > 1:
                key = (asset.unit.type, tag(asset.unit, self.power), path)
                parties.setdefault(key, []).append(asset)
        for (unit_type, detail, path), party in parties.items():
            while party and not self.order(Action(verb, unit_type, len(party), path, detail)):
                party.pop()
            for asset in party:
                asset.area, asset.unit = path[-1], self.newest(path[-1], unit_type)

    def newest(self, area: str, unit_type: str) -> Unit:
        """The unit of that type that last arrived or changed there."""
        return next(
            unit for unit in reversed(self.game.position.units[area]) if unit.type == unit_type
        )

    def fly(self, flights: Iterable[tuple[Asset, str]], verb: str = "move") -> None:
        self.send(((asset, self._flight_path(asset, area)) for asset, area in flights), verb)

    def _flight_path(self, asset: Asset, area: str) -> Path:
        distance = self.moves.air_distances(asset.area).get(area, 0)
        return self.moves.flight_paths(asset.area, distance).get(area, (asset.area,))
