"""Stability tests, collapse and surrender."""

from dataclasses import dataclass

from engine.play.rounds import Checkpoint
from engine.play.steps import Step
from engine.rulesets.crisis.board.occupation import units_of
from engine.rulesets.crisis.board.position import Throw
from engine.rulesets.crisis.board.relations import controlled, cubes, enemies
from engine.rulesets.crisis.board.world import POLITICS, World, without
from engine.rulesets.crisis.military.retreats import evict
from engine.rulesets.crisis.politics.diplomacy import FreeDiplomacy
from engine.rulesets.crisis.politics.wars import leave_alliance, offer_armistice
from engine.rulesets.crisis.rolling import check, in_words, passed, result, roll
from engine.rulesets.crisis.schema.tables import STABILITIES
from engine.rulesets.crisis.turn.pools import AdjustPool


@dataclass(frozen=True)
class StabilityTest(Step[World]):
    name = "stability_test"
    power: str
    reason: str
    modifier: int = 0

    def run(self, game: World) -> None:
        if self.power in game.position.cards:
            check(game, self.power, self.modifier, StabilityResult(self.power, self.reason))


@dataclass(frozen=True)
class StabilityResult(Step[World]):
    name = "stability_result"
    power: str
    reason: str

    def run(self, game: World) -> None:
        power, level = self.power, game.card(self.power).instability + 1
        told = {"power": power, "reason": self.reason, "roll": in_words(game.position.throws[0])}
        if passed(game):
            game.note("stability_held", **told)
        elif level < len(STABILITIES):
            game.mark(power, instability=level)
            game.note("stability_fell", **told, level=STABILITIES[level])
        else:
            game.note("collapse", **told)
            if surrender_number(game, power) is None:
                _change_government(game, power)
            else:
                roll(game, (Throw(power, 1),), SurrenderResult(power))


def raise_stability(game: World, power: str) -> None:
    level = max(0, game.card(power).instability - game.options.propaganda_levels)
    game.mark(power, instability=level)
    game.note("stability_rose", power=power, level=STABILITIES[level])


def surrender_number(game: World, power: str) -> int | None:
    """The highest roll on which it surrenders if it collapses, or None if it need not roll."""
    lost = sum(cubes(game, area) for area in game.board.homes[power])
    if not (lost and enemies(game, power)):
        return None
    return lost + game.scenario.powers[power].surrender_modifier


@dataclass(frozen=True)
class SurrenderResult(Step[World]):
    name = "surrender_result"
    power: str

    def run(self, game: World) -> None:
        die, number = result(game.position.throws[0]), surrender_number(game, self.power) or 0
        game.note("surrender_roll", power=self.power, roll=die, number=number)
        if die <= number:
            surrender(game, self.power)
        else:
            _change_government(game, self.power)


def _change_government(game: World, power: str) -> None:
    card, stability = game.card(power), game.options.stability_after_collapse
    game.mark(power, instability=STABILITIES.index(stability), reserve=None)
    if card.reserve:
        game.to_pool(card.reserve)
    game.note("new_government", power=power, level=stability)
    if card.commitment in ("mobilisation", "total_war"):
        game.mark(power, commitment="exhaustion")
        game.note("exhausted", power=power)
        game.push(AdjustPool(power))
    leave_alliance(game, power)
    offer_armistice(game, power)
    evict(game)


@dataclass(frozen=True)
class SurrenderIfHomeless(Step[World]):
    name = "surrender_if_homeless"
    power: str

    def run(self, game: World) -> None:
        homes = game.board.homes[self.power]
        if homes and self.power in game.position.cards and self.power not in map(game.owner, homes):
            surrender(game, self.power)


def surrender(game: World, power: str) -> None:
    position, board, foes = game.position, game.board, enemies(game, power)
    game.note("surrender", power=power)
    left_at_home = tuple(area for area in board.homes[power] if game.owner(area) == power)
    leave_alliance(game, power)
    _remove_counters(game, power)
    for area in controlled(game, power):
        original = board.home_of.get(area)
        position.control[area] = original if original in position.cards else None
    position.sea_bases = {
        sea: None if owner == power else owner for sea, owner in position.sea_bases.items()
    }
    position.wars = tuple(war for war in position.wars if power not in war)
    game.forget(POLITICS)
    game.eliminated += (power,)
    if len(game.contenders()) < 2:
        game.push(Checkpoint("turn_end"))
    else:
        attempts = foes * game.options.surrender_attempts
        game.push(*(FreeDiplomacy(foe, left_at_home) for foe in attempts))
    evict(game)


def _remove_counters(game: World, power: str) -> None:
    position = game.position
    for area, unit in list(units_of(game, power)):
        game.lift(area, unit)
    del position.cards[power]
    position.cup = tuple(chit for chit in position.cup if chit.power != power)
    position.fresh = tuple(chit for chit in position.fresh if chit.power != power)
    position.track = tuple(chit for chit in position.track if chit.power != power)
    position.adrift = tuple(stray for stray in position.adrift if stray.unit.power != power)
    position.aid = tuple(aid for aid in position.aid if aid.power != power)
    position.favours = {area: whose for area, whose in position.favours.items() if whose != power}
    position.lots = without(position.lots, power)
    if position.intel == power:
        position.intel = None
    if position.in_hand and position.in_hand.power == power:
        position.in_hand = None
