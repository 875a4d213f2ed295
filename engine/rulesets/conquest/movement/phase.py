"""The decision that is asked again and again until a power has finished moving."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.menu import DONE
from engine.play.steps import Action, Decision, Option, Refusal
from engine.rulesets.conquest.board.units import Unit, with_cargo
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.movement.landing import land_aircraft, unlanded
from engine.rulesets.conquest.movement.listing import move_options
from engine.rulesets.conquest.movement.moves import Moves
from engine.rulesets.conquest.movement.orders import give_order
from model.sentences import counted


@dataclass(frozen=True)
class Move(Decision[War]):
    name = "move"
    combat: bool

    def prompt(self, game: War) -> str:
        if self.combat:
            has_missiles = any(kind.missile_range for kind in game.board.types.values())
            later = " Missiles are fired afterwards." if has_missiles else ""
            return f"Move the units that are to attack.{later}"
        return "Land your aircraft, and move the units that have not moved or fought."

    def needs_answer(self, game: War) -> bool:
        everywhere = game.position.units.values()
        stacks = list(filter(None, everywhere))
        return any(unit.power == self.seat for units in stacks for unit in units) or any(
            unit.power == self.seat for units in stacks for unit in with_cargo(units)
        )

    def options(self, game: War) -> Iterator[Option]:
        yield from move_options(Moves(game, self.seat, self.combat))
        yield Option(self._closing(game), DONE)

    def answer(self, game: War, action: Action) -> None:
        if action == DONE:
            self.run(game)
            return
        # Pushed first, so that guns fire at a flight before the next move is asked for.
        game.push(self)
        try:
            give_order(Moves(game, self.seat, self.combat), action)
        except Refusal:
            game.stack.pop()
            raise

    def run(self, game: War) -> None:
        for area, units in list(game.forces_of(self.seat)):
            if moved := [unit for unit in units if _has_had_its_move(game, unit)]:
                game.exchange_units(area, moved, [unit._replace(spent=True) for unit in moved])
        if not self.combat:
            land_aircraft(game, self.seat)

    def _closing(self, game: War) -> str:
        if self.combat:
            return "Finish the combat move"
        lost = sum(len(unlanded(game, self.seat, area)) for area, _ in game.forces_of(self.seat))
        return (
            f"Finish, losing {counted(lost, 'aircraft', 'aircraft')}" if lost else "Finish moving"
        )


def _has_had_its_move(game: War, unit: Unit) -> bool:
    """Only aircraft move in both phases."""
    moved = unit.moves_left is not None and not unit.spent
    return moved and unit.type not in game.board.aircraft_types
