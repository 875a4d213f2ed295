"""The action phase: trumping, drawing from the cup, and playing what comes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.counters import chit_name, chit_noun, wake
from engine.rulesets.crisis.board.position import Chit
from engine.rulesets.crisis.board.world import World, without
from engine.rulesets.crisis.decisions import NO, YES, Menu
from engine.rulesets.crisis.military.deployment import Deploy
from engine.rulesets.crisis.military.offensives import take_military_actions
from engine.rulesets.crisis.politics.civil_wars import resolve_all
from engine.rulesets.crisis.politics.flags import PlayFlag
from engine.rulesets.crisis.politics.stability import StabilityTest
from engine.rulesets.crisis.turn.crises import resolve_crisis
from engine.rulesets.crisis.turn.order import decreasing_order
from engine.rulesets.crisis.turn.placing import PlaceUnit, PlayUpgrade
from engine.rulesets.crisis.turn.production import FillReserve

CRISIS = Chit("crisis")
WAITS = {
    "crisis": "the next crisis",
    "sudden_death": "sudden death",
    "trouble": "I am provoked or attacked",
    "turn": "the next turn",
}


def crises_left(game: World) -> int:
    return game.position.cup.count(CRISIS)


def may_trump(game: World, power: str) -> bool:
    reserve, last, ideology = (
        game.card(power).reserve,
        game.position.last_played,
        game.board.ideology,
    )
    if reserve is None or reserve.kind == "resource":
        return False
    return not (last and last.power and ideology[last.power] == ideology[power])


@dataclass(frozen=True)
class NextCounter(Step[World]):
    name = "next_counter"

    def run(self, game: World) -> None:
        position = game.position
        position.acting = None
        if position.fresh:
            gainers = {chit.power for chit in position.fresh}
            game.push(
                *(FillReserve(each) for each in game.active_powers() if each in gainers), self
            )
            return
        able = {
            power
            for power, card in position.cards.items()
            if card.reserve and not card.waiting_for and may_trump(game, power)
        }
        order = [power for power in decreasing_order(game) if power in able] if able else []
        _offer_trump(game, tuple(order))


def _offer_trump(game: World, powers: tuple[str, ...]) -> None:
    game.push(Trump(powers[0], powers[1:]) if powers else Draw())


@dataclass(frozen=True)
class Trump(Menu):
    name = "trump"
    rule = "trumping"
    asks_always = True
    later: tuple[str, ...] = ()
    """The powers that are asked if it passes."""

    def prompt(self, game: World) -> str:
        noun = chit_noun(game, game.card(self.seat).reserve or CRISIS)
        return f"Trump? You may play the {noun} in your reserve before the next counter is drawn."

    def run(self, game: World) -> None:
        _offer_trump(game, self.later)

    def actions(self, game: World) -> Iterator[Action]:
        yield YES
        for awaited in WAITS:
            if awaited != "sudden_death" or crises_left(game) > 1:
                yield Action("wait", detail=awaited)
        yield NO

    def label(self, game: World, action: Action) -> str:
        return WAITS.get(action.detail) or ("Trump" if action == YES else "Not now")

    def perform(self, game: World, action: Action) -> None:
        if action == YES and (chit := game.card(self.seat).reserve):
            game.mark(self.seat, reserve=None)
            game.note("trump", power=self.seat, what=chit_noun(game, chit))
            game.position.in_hand = chit
            game.push(PlayCounter())
            return
        if action.detail:
            game.mark(self.seat, waiting_for=action.detail)
        _offer_trump(game, self.later)


@dataclass(frozen=True)
class Draw(Step[World]):
    name = "draw"

    def run(self, game: World) -> None:
        position = game.position
        position.in_hand = chit = game.pick(position.cup)
        position.cup = without(position.cup, chit)
        game.note("drawn", power=chit.power, what=chit_name(game, chit), counter=chit.kind)
        game.push(Redraw(position.intel) if position.intel else PlayCounter())


@dataclass(frozen=True)
class Redraw(Menu):
    name = "redraw"
    rule = "intel"

    def prompt(self, game: World) -> str:
        drawn = chit_name(game, game.position.in_hand or CRISIS)
        return f"Out of the cup comes {drawn}. Spend Intel to put it back and draw again?"

    def actions(self, game: World) -> Iterable[Action]:
        return YES, NO

    def label(self, game: World, action: Action) -> str:
        return "Draw again" if action == YES else "Keep Intel"

    def run(self, game: World) -> None:
        game.push(PlayCounter())

    def perform(self, game: World, action: Action) -> None:
        position = game.position
        if action == YES and position.in_hand:
            position.cup += (position.in_hand,)
            position.in_hand = position.intel = None
            game.note("redraw", power=self.seat)
        game.push(Draw() if action == YES else PlayCounter())


@dataclass(frozen=True)
class PlayCounter(Step[World]):
    name = "play_counter"

    def run(self, game: World) -> None:
        position = game.position
        chit = position.in_hand
        if chit == CRISIS and not crises_left(game):
            position.in_hand, position.last_played, position.acting = None, chit, None
            game.note("last_crisis")
            return
        game.push(NextCounter())
        if chit is None:
            return
        position.last_played, position.acting, power = chit, chit.power, chit.power or ""
        if chit.kind not in ("flag", "unit"):
            position.in_hand = None
        match chit.kind:
            case "flag":
                game.push(PlayFlag(power))
            case "offensive":
                take_military_actions(game, power, game.commitment(power).actions)
            case "unit" if game.board.kinds[chit.unit].role == "upgrade":
                game.push(PlayUpgrade(power, chit.unit))
            case "unit":
                game.push(PlaceUnit(power, chit.unit))
            case "home_front":
                game.push(HomeFront(power))
            case "civil_war":
                resolve_all(game)
            case "crisis":
                wake(game, "crisis")
                if crises_left(game) == 1:
                    wake(game, "sudden_death")
                resolve_crisis(game)


@dataclass(frozen=True)
class HomeFront(Step[World]):
    name = "home_front"
    power: str

    def run(self, game: World) -> None:
        if self.power in game.position.cards:
            game.position.acting = self.power
            modifier = game.commitment(self.power).home_front
            game.push(StabilityTest(self.power, "home front", modifier), Deploy(self.power))
