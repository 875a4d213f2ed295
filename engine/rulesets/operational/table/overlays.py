"""Supply, zones of control and movement, shaded on the map."""

from abc import abstractmethod

from engine.overlay import Overlay, Shade, Shading
from engine.play.dice import Dice
from engine.rulesets.operational.board.position import FINISHED
from engine.rulesets.operational.board.setup import starting_position
from engine.rulesets.operational.game import OperationalGame
from engine.rulesets.operational.movement.marching import Overrun, is_special
from engine.rulesets.operational.movement.reach import reach_of
from engine.rulesets.operational.movement.transport import Rail
from engine.rulesets.operational.schema.scenario import OperationalScenario
from engine.rulesets.operational.supply.lines import Lines

_GREEN, _DEEP_GREEN, _BLUE, _AMBER, _RED = "#3fa66b", "#0b6b3a", "#3d85c6", "#e6b422", "#c8402f"
_VIOLET = "#8e5bb5"


class PositionOverlay(Overlay[OperationalScenario, OperationalGame]):
    def of_set_up(self, scenario: OperationalScenario, subject: str) -> Shading:
        return self.of_game(
            OperationalGame(scenario, starting_position(scenario), Dice(0)), subject
        )

    def of_game(self, game: OperationalGame, subject: str) -> Shading:
        shading: dict[str, Shade] = {}
        known = game.position.units if self.shown_for == "force" else game.scenario.powers
        for hexes, shade in self.layers(game, subject) if subject in known else ():
            shading |= dict.fromkeys(game.board.hexes(hexes), shade)
        return shading

    @abstractmethod
    def layers(self, game: OperationalGame, subject: str) -> list[tuple[int, Shade]]:
        """A later one covers an earlier."""


class SupplyOverlay(PositionOverlay):
    title, shown_for = "Supply", "power"

    def layers(self, game: OperationalGame, subject: str) -> list[tuple[int, Shade]]:
        lines = Lines(game, subject)
        return [
            (lines.connected(True), Shade("Only motorised units have a line", "#e08a3c")),
            (lines.connected(), Shade("Out of supply", _AMBER)),
            (lines.supplied(True), Shade("Motorised units are supplied", _VIOLET)),
            (lines.supplied(), Shade("Supplied", _GREEN)),
            (lines.sources, Shade("Source of supply", _DEEP_GREEN)),
        ]


class ZoneOverlay(PositionOverlay):
    title, shown_for = "Zones of control", "power"

    def layers(self, game: OperationalGame, subject: str) -> list[tuple[int, Shade]]:
        board, theirs = game.board, game.front(subject).zone_bits
        majors = (
            unit.hex
            for unit in game.on_map("combat")
            if game.are_friends(subject, unit.power) and game.types[unit.type].size != "small"
        )
        own = board.ground.spread(board.bits(majors))
        return [
            (own, Shade("Own zone", _BLUE)),
            (theirs, Shade("Enemy zone", _RED)),
            (own & theirs, Shade("Both", _VIOLET)),
        ]


class MovementOverlay(PositionOverlay):
    title, shown_for = "Movement range", "force"

    def layers(self, game: OperationalGame, subject: str) -> list[tuple[int, Shade]]:
        unit, board = game.position.units[subject], game.board
        if not unit.hex or game.kinds[unit.type] != "combat":
            return []
        if game.position.spent.get(subject) == FINISHED:
            game = game.copy()
            del game.position.spent[subject]
        rail, overrun = Rail(game, unit.power), Overrun(game, unit.power)
        layers = [(0 if rail.unfit(unit) else rail.targets(unit), Shade("By rail", _AMBER))]
        for special, shade in (
            (False, Shade("Regular movement", _GREEN)),
            (True, Shade("Also before combat", _BLUE)),
        ):
            if special or not is_special(game):
                costs = reach_of(game, unit, special).costs
                layers += [
                    (board.bit(area), shade._replace(text=str(cost)))
                    for area, cost in costs.items()
                    if area != unit.hex
                ]
        targets = () if overrun.unfit(unit) else (path[-1] for path in overrun.paths(unit))
        return [*layers, (board.bits(targets), Shade("Overrun", _RED))]


OVERLAYS = {"supply": SupplyOverlay(), "zones": ZoneOverlay(), "movement": MovementOverlay()}
