"""The standard bot: it plans each phase whole, and then gives its actions one by one."""

import random
from collections import deque

from engine.play.bots import Bot
from engine.play.steps import Action, Decision
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots import tactics
from engine.rulesets.conquest.bots.attacks import plan_attacks
from engine.rulesets.conquest.bots.bidding import spend_bid
from engine.rulesets.conquest.bots.missiles import fire_missile
from engine.rulesets.conquest.bots.placing import plan_placements
from engine.rulesets.conquest.bots.raiding import scramble
from engine.rulesets.conquest.bots.redeploy import plan_redeployment
from engine.rulesets.conquest.bots.science import research
from engine.rulesets.conquest.bots.shopping import plan_purchases
from engine.rulesets.conquest.combat.battle import PressOn
from engine.rulesets.conquest.combat.fire import ChooseLosses
from engine.rulesets.conquest.combat.missiles import FireMissile
from engine.rulesets.conquest.combat.raids import FireRocket
from engine.rulesets.conquest.combat.retreat import Escape
from engine.rulesets.conquest.combat.scramble import Scramble
from engine.rulesets.conquest.combat.surprise import PlanSurprise
from engine.rulesets.conquest.decisions import DONE
from engine.rulesets.conquest.economy.bids import SpendBid
from engine.rulesets.conquest.economy.buying import Buy
from engine.rulesets.conquest.economy.placing import Place
from engine.rulesets.conquest.economy.research import Research
from engine.rulesets.conquest.movement.phase import Move


class StandardBot(Bot[War]):
    """It can take over in mid-phase, but from then on expects its own actions to be played."""

    def __init__(self, seat: str, chance: random.Random) -> None:
        super().__init__(seat, chance)
        self._planned_for: tuple[int, int, str] | None = None
        self._actions: deque[Action] = deque()

    def choose(self, game: War, decision: Decision[War]) -> Action:
        match decision:
            case ChooseLosses():
                return tactics.choose_losses(game, decision)
            case PressOn():
                return tactics.press_on(game, decision)
            case Escape():
                return tactics.escape(game, decision)
            case PlanSurprise():
                return tactics.plan_surprise(game, decision)
            case FireRocket():
                return tactics.fire_rocket(game, decision)
            case FireMissile():
                return fire_missile(game, decision)
            case Scramble():
                return scramble(game, decision)
            case SpendBid():
                return spend_bid(game, decision)
            case Research():
                return research(game, decision)
        # The steps still to come tell one phase of a round from another.
        phase = (game.round, len(game.stack), decision.name)
        if phase != self._planned_for:
            self._planned_for = phase
            self._actions = deque(self._plan(game, decision))
        return self._actions.popleft() if self._actions else DONE

    def _plan(self, game: War, decision: Decision[War]) -> list[Action]:
        match decision:
            case Buy():
                return plan_purchases(game, decision)
            case Move(combat=True):
                return plan_attacks(game, self.seat, self.chance)
            case Move():
                return plan_redeployment(game, self.seat)
            case Place():
                return plan_placements(game, decision)
        raise TypeError(f"The standard bot cannot answer the step {decision.name}.")
