"""Playing a unit or an upgrade marker."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action
from engine.rulesets.crisis.board.occupation import room, units_of
from engine.rulesets.crisis.board.position import Unit
from engine.rulesets.crisis.board.relations import ports
from engine.rulesets.crisis.board.routes import line_lengths, production_sites, supplied
from engine.rulesets.crisis.board.world import World, distinct
from engine.rulesets.crisis.decisions import REJECT, Menu


def places_for(game: World, power: str, unit_type: str) -> list[str]:
    unit, kind = Unit(power, unit_type), game.board.kinds[unit_type]
    sites = production_sites(game, power)
    if not kind.mobile:
        lines = supplied(game, power)
        return [area for area in game.board.areas if area in lines and room(game, unit, area)]
    if kind.element != "sea":
        return [site for site in sites if room(game, unit, site)]
    harbours = ports(game, power) & supplied(game, power)
    found: list[str] = []
    for site in sites:
        away = line_lengths(game, power, [site])
        free = [port for port in away if port in harbours and room(game, unit, port)]
        found += [port for port in free if away[port] == away[free[0]]]
    return distinct(found)


def upgradable(game: World, power: str) -> list[tuple[str, str]]:
    """Each area that has a line of communications, with a type that a unit there can become."""
    return distinct(
        (area, better)
        for area, unit in units_of(game, power)
        for better in game.board.upgrades[unit.type]
        if area in supplied(game, power)
    )


@dataclass(frozen=True)
class PlaceUnit(Menu):
    name = "place_unit"
    rule = "placing units"
    unit: str

    def prompt(self, game: World) -> str:
        return f"Place your new {game.unit_name(self.unit)}."

    def actions(self, game: World) -> Iterator[Action]:
        yield from (Action("place", path=(to,)) for to in places_for(game, self.seat, self.unit))
        yield REJECT

    def label(self, game: World, action: Action) -> str:
        return game.board.name(action.path[0]) if action.path else "Reject it"

    def objection(self, game: World, action: Action) -> str:
        return (
            "Armies and aircraft need room at a production site, and ships at the port nearest to "
            "one. Fortresses and logistics need a line of communications."
        )

    def perform(self, game: World, action: Action) -> None:
        game.position.in_hand = None
        unit = Unit(self.seat, self.unit)
        if action == REJECT:
            game.to_pool(unit)
            kind = "reject" if places_for(game, self.seat, self.unit) else "no_room"
            game.note(kind, power=self.seat, what=game.unit_name(self.unit))
        else:
            game.put(action.path[0], unit)
            game.note("places", power=self.seat, units={self.unit: 1}, area=action.path[0])


@dataclass(frozen=True)
class PlayUpgrade(Menu):
    name = "play_upgrade"
    rule = "upgrades"
    marker: str

    def prompt(self, game: World) -> str:
        return "Upgrade a unit that has a line of communications."

    def actions(self, game: World) -> Iterator[Action]:
        for area, better in upgradable(game, self.seat):
            yield Action("upgrade", path=(area,), detail=better)
        yield REJECT

    def label(self, game: World, action: Action) -> str:
        if action == REJECT:
            return "Reject it"
        return f"{game.unit_name(action.detail)} in {game.board.name(action.path[0])}"

    def perform(self, game: World, action: Action) -> None:
        seat, better = self.seat, action.detail
        game.position.in_hand = None
        game.to_pool(Unit(seat, self.marker))
        if action == REJECT:
            game.note("reject", power=seat, what=game.unit_name(self.marker))
            return
        area, plain = action.path[0], game.board.kinds[better].plain
        game.lift(area, Unit(seat, plain))
        game.put(area, Unit(seat, better))
        game.note("upgrades", power=seat, plain=plain, better=better, area=area)
