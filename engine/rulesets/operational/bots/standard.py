"""The standard bot. It plans each step as a whole, and then answers with ordinary actions."""

import random
from collections.abc import Callable, Mapping

from engine.play.bots import Bot
from engine.play.menu import DONE
from engine.play.steps import Action, Decision
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.bots import air_staff, staff, transfers
from engine.rulesets.operational.bots.attacks import AttackPlan
from engine.rulesets.operational.bots.defensive import defend
from engine.rulesets.operational.bots.desk import Desk, Plan
from engine.rulesets.operational.bots.offensive import Offensive
from engine.rulesets.operational.bots.picks import pick
from engine.rulesets.operational.bots.shopping import shop
from engine.rulesets.operational.movement.reserves import Release, ReleaseOne
from engine.rulesets.operational.orders import Orders


def _move(desk: Desk, is_special: bool) -> Plan:
    if is_special:
        yield from transfers.use_markers(desk)
        yield from transfers.prepare_paradrops(desk)
        yield from transfers.release(desk, Release)
    else:
        yield from transfers.combine(desk)
    if desk.outlook.is_offensive:
        yield from Offensive(desk, is_special).plan()
    else:
        yield from defend(desk, is_special)


_PLANS: Mapping[str, Callable[[Desk], Plan]] = {
    "recover_aircraft": air_staff.recover,
    "make_purchases": shop,
    "choose_disbanded": lambda desk: iter(()),
    "place_arrivals": staff.place_arrivals,
    "direct_headquarters": staff.direct_headquarters,
    "special_movement": lambda desk: _move(desk, is_special=True),
    "declare_battles": lambda desk: AttackPlan(desk.outlook).actions(),
    "launch_missions": air_staff.launch,
    "answer_missions": air_staff.launch,
    "intercept_support": air_staff.intercept,
    "release_reserves": lambda desk: transfers.release(desk, ReleaseOne),
    "regular_movement": lambda desk: _move(desk, is_special=False),
}
_MOST_REFUSALS = 500


class StandardBot(Bot[War]):
    def __init__(self, seat: str, chance: random.Random) -> None:
        super().__init__(seat, chance)
        self._planned: tuple[object, Desk, Plan] | None = None

    def choose(self, game: War, decision: Decision[War]) -> Action:
        if not isinstance(decision, Orders):
            return pick(game, decision)
        step = (game.round, game.position.acting, decision.name)
        if self._planned is None or self._planned[0] != step:
            desk = Desk(game, self.seat)
            self._planned = step, desk, _PLANS[decision.name](desk)
        _, desk, plan = self._planned
        desk.game = game
        tried = (action for action, _ in zip(plan, range(_MOST_REFUSALS), strict=False))
        return next((action for action in tried if decision.allows(game, action)), DONE)
