"""Playing a flag: the choice of political action, its check and its effect."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.counters import gain
from engine.rulesets.crisis.board.relations import (
    alliance,
    enemies,
    interests,
    may_go_to_war,
    opposes,
)
from engine.rulesets.crisis.board.routes import reachable_resources
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.decisions import NO, REJECT, YES, Menu
from engine.rulesets.crisis.military.offensives import take_military_actions
from engine.rulesets.crisis.military.targets import plans_against
from engine.rulesets.crisis.politics.control import provokable, provoke
from engine.rulesets.crisis.politics.diplomacy import court, courtable, courting_refusal
from engine.rulesets.crisis.politics.stability import raise_stability
from engine.rulesets.crisis.politics.wars import (
    form_alliance,
    offer_armistice,
    set_at_war,
    start_war,
    update_war_status,
)
from engine.rulesets.crisis.rolling import check, in_words, passed
from engine.rulesets.crisis.schema.tables import LEVELS, Level
from engine.rulesets.crisis.turn.pools import AdjustPool

ARMISTICE = Action("armistice")
_AIMS = {
    "alliance": "ally with {}",
    "declare_war": "declare war on {}",
    "commitment": "increase its commitment",
    "manoeuvres": "hold manoeuvres",
    "pressure": "put pressure on {}",
    "propaganda": "steady itself by propaganda",
}
_LABELS = {
    "alliance": "Ally with {}",
    "declare_war": "Declare war on {}",
    "manoeuvres": "Manoeuvres",
    "pressure": "Pressure {}",
    "propaganda": "Propaganda",
    "armistice": "Offer an armistice",
    "reject": "Reject the flag",
}


def level_name(level: Level) -> str:
    return level.replace("_", " ")


def next_level(game: World, power: str) -> Level | None:
    """The commitment to which it may rise now."""
    card = game.card(power)
    if card.commitment in ("total_war", "exhaustion"):
        return None
    level = LEVELS[LEVELS.index(card.commitment) + 1]
    is_dire = bool(enemies(game, power)) or game.position.war_status == "global_war"
    is_allowed = card.increases < game.options.increases_per_turn
    return level if is_allowed and (level != "total_war" or is_dire) else None


def cube_bonus(game: World, power: str, verb: str) -> int:
    card = game.card(power)
    return card.failed_cubes if card.failed_action == verb else 0


def needs_check(game: World, power: str, verb: str) -> bool:
    return not (verb == "commitment" and enemies(game, power))


def can_declare_war(game: World, power: str, victim: str) -> bool:
    """Only if the operation that must follow is possible."""
    if not may_go_to_war(game, power, victim):
        return False
    at_war = game.copy()
    set_at_war(at_war, power, victim)
    return any(plans_against(at_war, power, victim, game.options.declaration_actions))


@dataclass(frozen=True)
class PlayFlag(Menu):
    name = "play_flag"
    rule = "political actions"
    asks_always = True
    spurned: tuple[str, ...] = ()
    """The powers that have just declined an alliance."""
    has_sued: bool = False

    def prompt(self, game: World) -> str:
        return "Play your flag: choose one political action."

    def actions(self, game: World) -> Iterator[Action]:
        yield from self._at_home(game)
        yield from (Action("diplomacy", path=(area,)) for area in courtable(game, self.seat))
        for verb in ("alliance", "declare_war", "pressure"):
            for other in game.active_powers():
                if self._may_address(game, verb, other):
                    yield Action(verb, detail=other)
        yield REJECT

    def _at_home(self, game: World) -> Iterator[Action]:
        if next_level(game, self.seat):
            yield Action("commitment")
        if game.card(self.seat).instability:
            yield Action("propaganda")
        yield Action("manoeuvres")
        if enemies(game, self.seat) and not self.has_sued:
            yield ARMISTICE

    def _may_address(self, game: World, verb: str, other: str) -> bool:
        seat = self.seat
        if other == seat or other not in game.position.cards:
            return False
        if verb == "alliance":
            return not opposes(game, seat, other) and (
                other not in (*alliance(game, seat), *self.spurned)
            )
        return verb == "pressure" or (verb == "declare_war" and can_declare_war(game, seat, other))

    def resembling(self, game: World, action: Action) -> Iterable[Action]:
        if action.verb == "diplomacy" and action.path:
            is_open = not self.objection(game, action)
            return [Action("diplomacy", path=action.path[:1])] if is_open else []
        if self._may_address(game, action.verb, action.detail):
            return [Action(action.verb, detail=action.detail)]
        return (*self._at_home(game), REJECT)

    def objection(self, game: World, action: Action) -> str:
        if action.verb == "diplomacy" and action.path:
            is_near = action.path[0] in interests(game, self.seat)
            refusal = courting_refusal(game, self.seat, action.path[0])
            return refusal or ("" if is_near else "You have no interest there.")
        if action.verb == "declare_war":
            return "War is declared on an opposing power, which you must be able to attack at once."
        if action.verb == "commitment":
            return "Commitment cannot rise again now. Total war needs a war, or a global one."
        return ""

    def label(self, game: World, action: Action) -> str:
        if action.path:
            return f"Diplomacy in {game.board.name(action.path[0])}"
        if action.verb == "commitment":
            return f"Commit to {level_name(next_level(game, self.seat) or 'total_war')}"
        return _LABELS[action.verb].format(game.power_name(action.detail))

    def perform(self, game: World, action: Action) -> None:
        seat = self.seat
        if action == ARMISTICE:
            game.push(replace(self, has_sued=True))
            offer_armistice(game, seat)
        elif action.verb == "alliance":
            first, *others = alliance(game, action.detail)
            game.push(AnswerAlliance(first, seat, tuple(others), self.spurned, self.has_sued))
        elif action == REJECT:
            game.position.in_hand = None
            game.note("reject", power=seat, what="flag")
        elif action.path:
            game.position.in_hand = None
            game.mark(seat, failed_action="", failed_cubes=0)
            court(game, seat, action.path[0])
        else:
            _attempt(game, seat, action.verb, action.detail)


@dataclass(frozen=True)
class AnswerAlliance(Menu):
    """A refusal costs the proposer nothing: it chooses again."""

    name = "answer_alliance"
    rule = "alliances"
    proposer: str
    unasked: tuple[str, ...] = ()
    spurned: tuple[str, ...] = ()
    has_sued: bool = False

    def prompt(self, game: World) -> str:
        return f"{game.power_name(self.proposer)} proposes an alliance. Do you consent?"

    def actions(self, game: World) -> Iterable[Action]:
        return NO, YES

    def label(self, game: World, action: Action) -> str:
        return "Consent" if action == YES else "Decline"

    def perform(self, game: World, action: Action) -> None:
        if action == NO:
            game.note("declines_alliance", power=self.seat, proposer=self.proposer)
            spurned = (*self.spurned, *alliance(game, self.seat))
            game.push(PlayFlag(self.proposer, spurned, self.has_sued))
        elif self.unasked:
            game.push(replace(self, seat=self.unasked[0], unasked=self.unasked[1:]))
        else:
            _attempt(game, self.proposer, "alliance", self.seat)


def _attempt(game: World, power: str, verb: str, other: str) -> None:
    game.position.in_hand = None
    if needs_check(game, power, verb):
        check(game, power, cube_bonus(game, power, verb), PoliticalResult(power, verb, other))
    else:
        game.mark(power, failed_action="", failed_cubes=0)
        _increase_commitment(game, power)


@dataclass(frozen=True)
class PoliticalResult(Step[World]):
    name = "political_result"
    power: str
    verb: str
    other: str = ""
    is_free: bool = False
    """It comes of a crisis, and has nothing to do with failure cubes."""

    def run(self, game: World) -> None:
        power, verb = self.power, self.verb
        game.note(
            "action_passed" if passed(game) else "action_failed",
            power=power,
            action=verb,
            aim=_AIMS[verb].format(game.power_name(self.other)),
            roll=in_words(game.position.throws[0]),
        )
        if not self.is_free:
            cubes = 0 if passed(game) else cube_bonus(game, power, verb) + 1
            game.mark(power, failed_action=verb if cubes else "", failed_cubes=cubes)
        if passed(game):
            self._take_effect(game)

    def _take_effect(self, game: World) -> None:
        power, other = self.power, self.other
        match self.verb:
            case "alliance":
                form_alliance(game, power, other)
            case "declare_war":
                provoke(game, power, provokable(game, power, alliance(game, other)))
                take_military_actions(game, power, game.options.declaration_actions, other)
                start_war(game, power, other)
            case "commitment":
                _increase_commitment(game, power)
            case "manoeuvres":
                take_military_actions(game, power, 1)
            case "pressure":
                gain(game, other, "flag", f"pressure from {game.power_name(power)}")
            case "propaganda":
                raise_stability(game, power)


def _increase_commitment(game: World, power: str) -> None:
    card = game.card(power)
    level = LEVELS[LEVELS.index(card.commitment) + 1]
    game.mark(power, commitment=level, increases=card.increases + 1)
    game.note("commitment", power=power, level=level_name(level))
    provoke(game, power, provokable(game, power, game.scenario.powers[power].provokes))
    if level in ("mobilisation", "total_war"):
        found = reachable_resources(game, power)
        industry = sum(resource in game.board.industrial for _, resource in found)
        gain(game, power, "offensive", level_name(level), industry)
    update_war_status(game)
    game.push(AdjustPool(power))
