"""The phases of a round."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.play.rounds import Checkpoint, PhaseEvents
from engine.play.steps import Step
from engine.rulesets.influence.aftermath.returns import Prosper, Returns
from engine.rulesets.influence.aftermath.scoring import Score
from engine.rulesets.influence.aftermath.threat import Defend
from engine.rulesets.influence.board.world import World
from engine.rulesets.influence.schema.scenario import PHASES
from engine.rulesets.influence.turn.cards import Turn
from engine.rulesets.influence.turn.non_players import NonPlayers
from engine.rulesets.influence.turn.preparation import Prepare, SetOrder

_EACH_IN_TURN = {"returns": Returns, "prosperity": Prosper, "threat": Defend}


def round_steps(game: World) -> list[Step[Any]]:
    opening = BeginPhase("preparation") if game.round > 1 else SetOrder()
    scoring = [BeginPhase("scoring")] if game.round in game.options.scoring_rounds else []
    return [opening, *map(BeginPhase, ("actions", *_EACH_IN_TURN)), *scoring]


@dataclass(frozen=True)
class BeginPhase(Step[World]):
    name = "begin_phase"
    phase: str

    def run(self, game: World) -> None:
        game.position.phase = self.phase
        if self.phase in ("preparation", "returns", "scoring"):
            game.note("phase", title="Aftermath" if self.phase == "returns" else PHASES[self.phase])
        game.push(PhaseEvents(self.phase), *self._steps(game))

    def _steps(self, game: World) -> Iterator[Step[Any]]:
        order = game.position.order
        if self.phase == "preparation":
            yield from (SetOrder(), Prepare())
        elif self.phase == "actions":
            for turn in range(1, game.options.turns + 1):
                yield from (BeginTurn(seat, turn) for seat in order)
            yield from (EndActions(), NonPlayers())
        elif self.phase == "scoring":
            yield Score()
        else:
            yield from map(_EACH_IN_TURN[self.phase], order)


@dataclass(frozen=True)
class BeginTurn(Step[World]):
    name = "begin_turn"
    seat: str
    turn: int

    def run(self, game: World) -> None:
        game.position.mover, game.position.turn = self.seat, self.turn
        game.note("turn", power=self.seat, turn=self.turn)
        game.push(Turn(self.seat), Checkpoint("turn_end"))


@dataclass(frozen=True)
class EndActions(Step[World]):
    name = "end_actions"

    def run(self, game: World) -> None:
        game.position.mover, game.position.turn = None, 0
        game.note("phase", title="After the last turn")
        for seat in game.position.order:
            player = game.player(seat)
            money = game.options.leftover_money * len(player.hand) + game.focus_of(seat).money
            player.hand, player.discards = (), player.discards + player.hand
            player.money += money
            if money:
                kind = "leftovers_and_focus" if game.focus_of(seat).money else "leftovers"
                game.note(kind, power=seat, money=money)
