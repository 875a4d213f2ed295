"""Spending military actions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action
from engine.rulesets.crisis.board.position import Operation
from engine.rulesets.crisis.board.relations import enemies
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.decisions import DONE, Menu
from engine.rulesets.crisis.military.deployment import Deploy
from engine.rulesets.crisis.military.staging import Muster
from engine.rulesets.crisis.military.targets import (
    KINDS,
    NAMES,
    Plan,
    is_aimed_at,
    is_manned,
    plans_against,
    plans_at,
    possible_plans,
    price,
)
from engine.rulesets.crisis.politics.civil_wars import clients, faction_name, intervene
from engine.rulesets.crisis.schema.catalogues import Faction
from engine.rulesets.crisis.turn.production import Construct
from model.sentences import counted

DEPLOY, INTEL = Action("deploy"), Action("intel")


def take_military_actions(game: World, power: str, actions: int, victim: str = "") -> None:
    game.position.actions = actions
    game.push(MilitaryAction(power, victim))


def action_for(plan: Plan) -> Action:
    return Action(plan.kind, path=(plan.target,), detail=plan.victim or "")


def plan_of(action: Action) -> Plan | None:
    kind = next((kind for kind in KINDS if kind == action.verb), None)
    return Plan(kind, action.path[0], action.detail or None) if kind and action.path else None


def _faction(action: Action) -> Faction:
    return "left" if action.detail == "left" else "right"


@dataclass(frozen=True)
class MilitaryAction(Menu):
    name = "military_action"
    rule = "military actions"
    victim: str = ""
    """After a declaration of war, the power that must be attacked."""
    has_acted: bool = False

    def prompt(self, game: World) -> str:
        if self.victim:
            victim = game.power_name(self.victim)
            return f"You have declared war. Choose an operation against {victim}."
        return f"You have {counted(game.position.actions, 'military action')} to spend."

    def needs_answer(self, game: World) -> bool:
        if self.seat not in game.position.cards or not game.position.actions:
            return False
        return not self.victim or any(self.actions(game))

    def run(self, game: World) -> None:
        game.position.actions = 0

    def actions(self, game: World) -> Iterator[Action]:
        left = game.position.actions
        if self.victim:
            yield from map(action_for, plans_against(game, self.seat, self.victim, left))
        else:
            yield from map(action_for, possible_plans(game, self.seat, left))
            yield from self._others(game)

    def _others(self, game: World) -> Iterator[Action]:
        seat = self.seat
        yield DEPLOY
        if enemies(game, seat) and game.card(seat).pool:
            for count in range(1, game.position.actions + 1):
                yield Action("build", detail=str(count))
        for area, faction in clients(game, seat):
            yield Action("intervene", path=(area,), detail=faction)
        if game.options.intel and game.position.intel != seat:
            yield INTEL
        yield DONE

    def resembling(self, game: World, action: Action) -> Iterable[Action]:
        if (plan := plan_of(action)) is None:
            return () if self.victim else [DONE] if action == DONE else self._others(game)
        return [
            action_for(each)
            for each in plans_at(game, self.seat, plan.kind, plan.target)
            if price(plan.kind) <= game.position.actions
            and (not self.victim or is_aimed_at(game, each, self.victim))
            and is_manned(game, self.seat, each)
        ]

    def objection(self, game: World, action: Action) -> str:
        if (plan := plan_of(action)) is None:
            return "Only a power at war builds with military actions." * (action.verb == "build")
        if price(plan.kind) > game.position.actions:
            return f"That takes {counted(price(plan.kind), 'military action')}."
        if plan not in plans_at(game, self.seat, plan.kind, plan.target):
            return f"There is nothing there that you may attack by a {NAMES[plan.kind]}."
        return "" if self.victim else "You have no unit that can make that attack."

    def label(self, game: World, action: Action) -> str:
        if plan := plan_of(action):
            what = f"{'surprise ' if plan.victim else ''}{NAMES[plan.kind]}".capitalize()
            against = f" ({game.power_name(plan.victim)})" if plan.victim else ""
            return f"{what}: {game.board.name(plan.target)}{against}"
        match action.verb:
            case "build":
                made = int(action.detail) * game.options.builds_per_action
                return f"Take {counted(made, 'build')}"
            case "intervene":
                area = action.path[0]
                return (
                    f"Aid {faction_name(game, _faction(action), area)} in {game.board.name(area)}"
                )
            case "done":
                return "Stop here" if self.has_acted else "Do nothing"
        return "Deploy" if action == DEPLOY else "Take Intel"

    def perform(self, game: World, action: Action) -> None:
        seat, position = self.seat, game.position
        if action == DONE:
            position.actions = 0
            if not self.has_acted:
                game.note("stands_still", power=seat)
            return
        game.push(replace(self, victim="", has_acted=True))
        plan = plan_of(action)
        spent = int(action.detail) if action.verb == "build" else price(plan.kind) if plan else 1
        position.actions -= spent
        if plan:
            position.operation = Operation(plan.kind, seat, plan.target, plan.victim)
            game.push(Muster(seat))
        elif action.verb == "build":
            game.note("war_production", power=seat, what=counted(spent, "action"))
            game.push(Construct(seat, spent * game.options.builds_per_action))
        elif action.verb == "intervene":
            intervene(game, seat, action.path[0], _faction(action))
        elif action == INTEL:
            position.intel = seat
            game.note("takes_intel", power=seat)
        else:
            game.note("deployment", power=seat)
            game.push(Deploy(seat))
