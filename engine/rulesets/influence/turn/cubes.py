"""Adding influence to a region."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.menu import Menu
from engine.play.steps import Action
from engine.rulesets.influence.board.world import World

PERMANENT, TEMPORARY = "permanent", "temporary"


def open_slots(game: World, region: str) -> dict[str, int]:
    """Where a cube can go, with the VP that it gains there."""
    arena, row = game.position.arenas[region], game.scenario.regions[region].temporary_slots
    slots = {PERMANENT: game.options.permanent_points} if arena.open_slots else {}
    if row:
        slots[TEMPORARY] = row[len(arena.temporary)] if len(arena.temporary) < len(row) else 0
    return slots


def pushed_out(game: World, region: str) -> str | None:
    """Whose cube leaves if another takes a temporary slot."""
    cubes = game.position.arenas[region].temporary
    is_full = len(cubes) == len(game.scenario.regions[region].temporary_slots)
    return cubes[0] if cubes and is_full else None


def add_cube(game: World, power: str, region: str, slot: str) -> None:
    """A non-player power gains nothing by it."""
    player, arenas = game.position.players.get(power), game.position.arenas
    points = open_slots(game, region)[slot] if player else 0
    leaver = pushed_out(game, region) if slot == TEMPORARY else None
    row = len(game.scenario.regions[region].temporary_slots)
    arenas[region] = arenas[region].with_cube(power, slot == PERMANENT, row)
    if player:
        player.points += points
    kind = "cube_pushes" if leaver else "cube_scores" if points else "cube"
    game.note(kind, power=power, region=region, slot=slot, points=points, leaver=leaver)


@dataclass(frozen=True)
class AddInfluence(Menu[World]):
    name = "add_influence"
    rule = "adding influence"
    region: str

    def prompt(self, game: World) -> str:
        return f"Choose a slot for your cube in {game.name('regions', self.region)}."

    def actions(self, game: World) -> Iterator[Action]:
        return (Action("slot", slot) for slot in open_slots(game, self.region))

    def label(self, game: World, action: Action) -> str:
        return action.item.title()

    def perform(self, game: World, action: Action) -> None:
        add_cube(game, self.seat, self.region, action.item)
