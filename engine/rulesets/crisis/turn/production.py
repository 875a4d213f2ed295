"""Production: flags, resources, offensives, building, and the choice of a reserve."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.play.choices import amount_text
from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.counters import chit_noun, gain, spare, to_cup
from engine.rulesets.crisis.board.position import Chit
from engine.rulesets.crisis.board.relations import enemies
from engine.rulesets.crisis.board.routes import reachable_resources
from engine.rulesets.crisis.board.world import World, distinct, without
from engine.rulesets.crisis.decisions import DONE, Menu
from engine.rulesets.crisis.turn.pools import AdjustPool
from model.sentences import counted

HOLD = Action("hold")
_ROUNDING = 1e-9
_PEACEFUL_LEVELS = ("civilian", "rearmament")


def keeps_status_quo(game: World, power: str) -> bool:
    return (
        game.options.status_quo
        and game.creed(power).status_quo
        and game.position.war_status == "peace"
        and all(
            card.commitment in _PEACEFUL_LEVELS or not game.is_aggressor(other)
            for other, card in game.position.cards.items()
        )
    )


@dataclass(frozen=True)
class Produce(Step[World]):
    name = "produce"
    power: str

    def run(self, game: World) -> None:
        power, position, board = self.power, game.position, game.board
        if power not in position.cards:
            return
        position.acting = power
        found = list(reachable_resources(game, power))
        is_held = game.card(power).reserve == Chit("resource", power)
        if is_held:
            game.mark(power, reserve=None)
        game.note("collects", power=power, what=counted(len(found) + is_held, "resource"))
        for area, resource in found:
            if resource in board.limited:
                position.resources[area] = without(position.resources[area], resource)
        for chit in [chit for chit in position.track if chit.power == power]:
            position.track = without(position.track, chit)
            to_cup(game, chit)
        if not keeps_status_quo(game, power):
            gain(game, power, "flag", "production", game.scenario.powers[power].flags_per_turn)
        if enemies(game, power):
            industry = sum(resource in board.industrial for _, resource in found)
            gain(game, power, "offensive", "war economy", industry)
        game.push(AdjustPool(power), Convert(power, len(found) + is_held), FillReserve(power))


@dataclass(frozen=True)
class Convert(Menu):
    name = "convert"
    rule = "conversion"
    resources: int

    def builds(self, game: World, resources: int) -> int:
        made = math.floor(resources * game.commitment(self.seat).builds + _ROUNDING)
        return max(0, made + game.card(self.seat).extra_builds)

    def prompt(self, game: World) -> str:
        rate = game.commitment(self.seat).builds
        return (
            f"You have {counted(self.resources, 'resource')}. Turn any into offensives. "
            f"The rest become builds, {amount_text(Fraction(str(rate)))} for each."
        )

    def actions(self, game: World) -> Iterator[Action]:
        wanted = math.ceil(
            spare(game, self.seat, "offensive") / game.options.offensives_per_resource
        )
        if (most := min(self.resources, wanted)) > 0:
            yield Action("offensives", count=most)
        if self.resources and not game.card(self.seat).reserve:
            yield HOLD
        yield DONE

    def label(self, game: World, action: Action) -> str:
        if action == DONE:
            return f"Take {counted(self.builds(game, self.resources), 'build')}"
        return "Keep in reserve" if action == HOLD else "Offensives"

    def perform(self, game: World, action: Action) -> None:
        seat = self.seat
        if action == DONE:
            game.push(Construct(seat, self.builds(game, self.resources)))
            game.mark(seat, extra_builds=0)
            return
        if action == HOLD:
            game.mark(seat, reserve=Chit("resource", seat))
            game.note("reserves", power=seat, what="resource")
        else:
            made = action.count * game.options.offensives_per_resource
            gain(game, seat, "offensive", "production", made)
        game.push(replace(self, resources=self.resources - action.count))


@dataclass(frozen=True)
class Construct(Menu):
    name = "construct"
    rule = "construction"
    builds: int

    def prompt(self, game: World) -> str:
        return f"Spend {counted(self.builds, 'build')} on your force pool. Unspent builds are lost."

    def actions(self, game: World) -> Iterator[Action]:
        for unit, count in Counter(game.card(self.seat).pool).items():
            if most := min(count, self.builds // game.scenario.units[unit].cost):
                yield Action("build", unit, most)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        return game.unit_name(action.item) if action.item else "Build nothing"

    def objection(self, game: World, action: Action) -> str:
        return "You build only what is unbuilt in your force pool, and what you can pay for."

    def perform(self, game: World, action: Action) -> None:
        if action == DONE:
            return
        seat, record = self.seat, game.scenario.units[action.item]
        for chit in [Chit("unit", seat, action.item)] * action.count:
            game.mark(seat, pool=without(game.card(seat).pool, action.item))
            if record.delayed:
                game.position.track += (chit,)
            else:
                to_cup(game, chit)
        kind = "lays_down" if record.delayed else "builds"
        game.note(kind, power=seat, units={action.item: action.count})
        game.push(replace(self, builds=self.builds - record.cost * action.count))


@dataclass(frozen=True)
class FillReserve(Menu):
    name = "fill_reserve"
    rule = "reserve"

    def prompt(self, game: World) -> str:
        return "Keep one new counter in reserve, to trump with? The others go into the cup."

    def chit(self, action: Action) -> Chit:
        if action.detail:
            return Chit("unit", self.seat, action.detail)
        return Chit("flag" if action.verb == "flag" else "offensive", self.seat)

    def actions(self, game: World) -> Iterator[Action]:
        position = game.position
        for chit in () if game.card(self.seat).reserve else distinct(position.fresh):
            if chit.power == self.seat and chit in position.cup:
                yield Action(chit.kind, detail=chit.unit)
        yield DONE

    def label(self, game: World, action: Action) -> str:
        if action == DONE:
            return "All into the cup"
        noun = chit_noun(game, self.chit(action))
        return noun[:1].upper() + noun[1:]

    def perform(self, game: World, action: Action) -> None:
        position = game.position
        position.fresh = tuple(chit for chit in position.fresh if chit.power != self.seat)
        if action != DONE:
            chit = self.chit(action)
            position.cup = without(position.cup, chit)
            game.mark(self.seat, reserve=chit)
            game.note("reserves", power=self.seat, what=chit_noun(game, chit))
