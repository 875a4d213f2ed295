"""A turn from its start to its end."""

from dataclasses import dataclass

from engine.play.rounds import Checkpoint, PhaseEvents
from engine.play.steps import Step
from engine.rulesets.crisis.board.position import Chit
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.schema.scenario import PHASES
from engine.rulesets.crisis.turn.cup import CRISIS, HomeFront, NextCounter
from engine.rulesets.crisis.turn.order import draw_lots, increasing_order
from engine.rulesets.crisis.turn.production import Produce


def turn_steps() -> list[Step[World]]:
    steps: list[Step[World]] = []
    for phase in PHASES:
        steps += [PhaseEvents(phase), BeginPhase(phase)]
    return [*steps, EndTurn(), Checkpoint("turn_end")]


@dataclass(frozen=True)
class BeginPhase(Step[World]):
    name = "begin_phase"
    phase: str

    def run(self, game: World) -> None:
        position = game.position
        position.phase, position.acting = self.phase, None
        game.note("phase", name=PHASES[self.phase])
        if self.phase == "production":
            draw_lots(game)
            game.push(*map(Produce, increasing_order(game)))
        elif self.phase == "action":
            position.damage, position.last_played = (), None
            position.cup += (
                *[CRISIS] * game.options.crisis_markers,
                *[Chit("civil_war")] * game.options.civil_war_markers,
                *(Chit("home_front", power) for power in game.active_powers()),
            )
            game.push(NextCounter())
        else:
            due = [
                each for each in increasing_order(game) if Chit("home_front", each) in position.cup
            ]
            position.cup = tuple(
                chit for chit in position.cup if chit.power and chit.kind != "home_front"
            )
            game.push(*map(HomeFront, due))


@dataclass(frozen=True)
class EndTurn(Step[World]):
    name = "end_turn"

    def run(self, game: World) -> None:
        position = game.position
        position.truces, position.fresh, position.acting = (), (), None
        for power in game.active_powers():
            game.mark(power, increases=0, weakness=0, waiting_for="")
