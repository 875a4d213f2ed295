"""The conquest bots: they plan each phase whole, and then give its actions one by one."""

import random
from collections import deque

from engine.play.bots import Bot
from engine.play.menu import DONE
from engine.play.steps import Action, Decision
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots import tactics
from engine.rulesets.conquest.bots.attacks import plan_attacks
from engine.rulesets.conquest.bots.bidding import spend_bid
from engine.rulesets.conquest.bots.doctrine import STANDARD, STRONG
from engine.rulesets.conquest.bots.missiles import fire_missile
from engine.rulesets.conquest.bots.outlook import Outlook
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
from engine.rulesets.conquest.economy.bids import SpendBid
from engine.rulesets.conquest.economy.buying import Buy
from engine.rulesets.conquest.economy.placing import Place
from engine.rulesets.conquest.economy.research import Research
from engine.rulesets.conquest.movement.phase import Move


class StandardBot(Bot[War]):
    """It can take over in mid-phase, but from then on expects its own actions to be played."""

    doctrine = STANDARD

    def __init__(self, seat: str, chance: random.Random) -> None:
        super().__init__(seat, chance)
        self._planned_for: tuple[int, int, str] | None = None
        self._actions: deque[Action] = deque()
        self._sacrifices: set[str] = set()
        self._last_look: tuple[object, Outlook] | None = None

    def choose(self, game: War, decision: Decision[War]) -> Action:
        match decision:
            case ChooseLosses():
                return tactics.choose_losses(self._fresh_outlook(game), decision)
            case PressOn():
                return tactics.press_on(self._fresh_outlook(game), decision, self._sacrifices)
            case Escape():
                return tactics.escape(game, decision)
            case PlanSurprise():
                return tactics.plan_surprise(game, decision)
            case FireRocket():
                return tactics.fire_rocket(game, decision)
            case FireMissile():
                return fire_missile(self._fresh_outlook(game), decision)
            case Scramble():
                return scramble(game, decision)
            case SpendBid():
                return spend_bid(self._fresh_outlook(game), decision)
            case Research():
                return research(self._fresh_outlook(game), decision)
        # The steps still to come tell one phase of a round from another.
        phase = (game.round, len(game.stack), decision.name)
        if phase != self._planned_for:
            self._planned_for = phase
            self._actions = deque(self._plan(self._outlook(game, decision), decision))
        return self._actions.popleft() if self._actions else DONE

    def _fresh_outlook(self, game: War) -> Outlook:
        return Outlook(game, self.seat, self.doctrine)

    def _outlook(self, game: War, decision: Decision[War]) -> Outlook:
        """Much of a turn's thinking is reading the map, which two of its phases can share."""
        friends, position = game.board.friends[self.seat], game.position
        units = (unit for stack in position.units.values() for unit in stack)
        enemies = [unit for unit in units if unit.power not in friends]
        situation = (game.round, list(position.owners.values()), enemies)
        follows_on = isinstance(decision, Place) or (isinstance(decision, Move) and decision.combat)
        if follows_on and self._last_look and self._last_look[0] == situation:
            outlook = self._last_look[1]
            outlook.carry_over(game, has_moved=isinstance(decision, Place))
        else:
            outlook = self._fresh_outlook(game)
        self._last_look = None if follows_on else (situation, outlook)
        return outlook

    def _plan(self, outlook: Outlook, decision: Decision[War]) -> list[Action]:
        match decision:
            case Buy():
                return plan_purchases(outlook, decision)
            case Move(combat=True):
                plan = plan_attacks(outlook, self.chance)
                self._sacrifices = plan.sacrifices
                return plan.actions
            case Move():
                return plan_redeployment(outlook)
            case Place():
                return plan_placements(outlook, decision)
        raise TypeError(f"The standard bot cannot answer the step {decision.name}.")


class StrongBot(StandardBot):
    doctrine = STRONG
