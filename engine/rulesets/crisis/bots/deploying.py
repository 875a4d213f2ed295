"""Moving units to where they are most wanted."""

from typing import NamedTuple

from engine.play.steps import Action
from engine.rulesets.crisis.board.occupation import room, units_of
from engine.rulesets.crisis.board.position import Unit
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.bots.posts import Posts, Wants
from engine.rulesets.crisis.military.deployment import Movement

ROLES = ("army", "air_force", "fleet", "submarine")
_WORTH_A_MOVE = 0.08


class Moves(NamedTuple):
    gain: float
    actions: list[Action]


def planned_moves(game: World, movement: Movement, roles: tuple[str, ...] = ROLES) -> Moves:
    """Again and again, the unit that is least needed goes where one is needed most."""
    posts, trial = Posts(game, movement.seat), game.copy()
    gain, actions, kinds = 0.0, list[Action](), game.board.kinds
    own = list(units_of(game, movement.seat))
    for role in roles:
        free = [
            (area, unit)
            for area, unit in own
            if kinds[unit.type].role == role and movement.unmoved(game, area, unit.type) > 0
        ]
        wants = posts.wants(role, trial) if free else {}
        while found := _best_move(game, trial, movement, wants, free):
            better, origin, unit, target = found
            free.remove((origin, unit))
            trial.lift(origin, unit)
            trial.put(target, unit)
            gain += better
            actions.append(Action("move", unit.type, path=(origin, target)))
    return Moves(gain, actions)


def _best_move(
    game: World, trial: World, movement: Movement, wants: Wants, free: list[tuple[str, Unit]]
) -> tuple[float, str, Unit, str] | None:
    if not (free and wants):
        return None
    kinds = game.board.kinds
    role = kinds[free[0][1].type].role

    def worth(area: str, more: int) -> float:
        """Of the last unit there, or of one more."""
        there = sum(bool(u.power) and kinds[u.type].role == role for u in trial.units_in(area))
        values = wants.get(area, (0.0, 0.0))
        return values[there + more - 1] if there + more <= len(values) else 0.0

    openings = sorted(((worth(area, 1), area) for area in wants), reverse=True)
    best, margin = None, _WORTH_A_MOVE
    for loss, origin, unit in sorted((worth(area, 0), area, unit) for area, unit in free):
        for value, target in openings:
            if value - loss <= margin:
                break
            if (
                target != origin
                and room(trial, unit, target)
                and target in movement.reach(game, unit.type, origin)
            ):
                best, margin = (value - loss, origin, unit, target), value - loss
                break
    return best
