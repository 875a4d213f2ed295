"""Alliances, and how wars begin, spread and end."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.play.steps import Action, Step
from engine.rulesets.crisis.board.counters import wake
from engine.rulesets.crisis.board.relations import alliance, enemies, may_go_to_war
from engine.rulesets.crisis.board.setup import merged
from engine.rulesets.crisis.board.world import POLITICS, World, without
from engine.rulesets.crisis.decisions import NO, YES, Menu
from engine.rulesets.crisis.military.retreats import evict
from engine.rulesets.crisis.politics.control import provokable, provoke
from engine.rulesets.crisis.schema.tables import WarStatus
from model.geometry.shapes import pair

_IDEOLOGIES_IN_A_GLOBAL_WAR = 3


def form_alliance(game: World, power: str, partner: str) -> None:
    """A power joins an alliance unless it had allies already and takes in a newcomer."""
    parties = [alliance(game, power), alliance(game, partner)]
    lone = [party[0] for party in parties if len(party) == 1]
    joining = lone or [member for party in parties for member in party]
    offended = [
        other
        for member in joining
        for other in provokable(game, member, game.scenario.powers[member].provokes)
    ]
    game.position.alliances = merged(game.position.alliances, power, partner)
    game.forget(POLITICS)
    game.note("allied", power=power, members=list(alliance(game, power)))
    provoke(game, power, list(dict.fromkeys(offended)))


def leave_alliance(game: World, power: str) -> None:
    """The caller evicts."""
    members, position = alliance(game, power), game.position
    if len(members) > 1:
        rest = without(members, power)
        others = without(position.alliances, members)
        position.alliances = (*others, rest) if len(rest) > 1 else others
        game.forget(POLITICS)
        game.note("leaves_alliance", power=power, members=list(rest))


def set_at_war(game: World, power: str, other: str) -> None:
    game.position.wars = tuple(sorted({*game.position.wars, pair(power, other)}))
    game.forget(POLITICS)


def start_war(game: World, attacker: str, victim: str) -> None:
    set_at_war(game, attacker, victim)
    game.record_attack(attacker, victim)
    game.note("war", power=attacker, victim=victim)
    wake(game, "trouble", (victim,))
    update_war_status(game)
    game.push(
        *(
            JoinWar(ally, leader, foe)
            for leader, foe in ((victim, attacker), (attacker, victim))
            for ally in without(alliance(game, leader), leader)
        )
    )


def due_war_status(game: World) -> WarStatus:
    """The least that the present wars and commitments make it."""
    position, ideology = game.position, game.board.ideology
    at_war = {ideology[power] for war in position.wars for power in war}
    is_total = any(card.commitment == "total_war" for card in position.cards.values())
    if is_total or len(at_war) >= _IDEOLOGIES_IN_A_GLOBAL_WAR:
        return "global_war"
    return "limited_war" if at_war else "peace"


def update_war_status(game: World) -> None:
    position, due = game.position, due_war_status(game)
    if position.war_status in ("global_war", due) or due == "peace":
        return
    position.war_status = due
    if due == "global_war":
        position.last_turn = min(position.last_turn, game.round + game.options.global_war_turns)
    game.note(due, last=game.options.turn_name(position.last_turn))


@dataclass(frozen=True)
class JoinWar(Menu):
    name = "join_war"
    rule = "alliances"
    ally: str
    foe: str

    def prompt(self, game: World) -> str:
        ally, foe = game.power_name(self.ally), game.power_name(self.foe)
        return f"Your ally {ally} is at war with {foe}. Join the war, or leave the alliance?"

    def actions(self, game: World) -> Iterable[Action]:
        return (NO, YES) if may_go_to_war(game, self.seat, self.foe) else ()

    def label(self, game: World, action: Action) -> str:
        return "Join the war" if action == YES else "Leave the alliance"

    def perform(self, game: World, action: Action) -> None:
        if action == NO:
            leave_alliance(game, self.seat)
            evict(game)
            return
        foes = [
            foe
            for foe in alliance(game, self.foe)
            if foe in enemies(game, self.ally) and may_go_to_war(game, self.seat, foe)
        ]
        for foe in foes:
            set_at_war(game, self.seat, foe)
        game.note("joins_war", power=self.seat, foes=foes)
        wake(game, "trouble", (self.seat,))
        update_war_status(game)


def offer_armistice(game: World, power: str) -> None:
    if foes := enemies(game, power):
        game.note("offers_armistice", power=power)
        game.push(AnswerArmistice(foes[0], power, foes[1:]))


@dataclass(frozen=True)
class AnswerArmistice(Menu):
    name = "answer_armistice"
    rule = "armistice"
    offerer: str
    unasked: tuple[str, ...] = ()
    willing: tuple[str, ...] = ()

    def prompt(self, game: World) -> str:
        return (
            f"{game.power_name(self.offerer)} offers an armistice. Each side would keep what it "
            "holds. If an ally of yours fights on, accepting ends your alliance."
        )

    def actions(self, game: World) -> Iterable[Action]:
        return YES, NO

    def label(self, game: World, action: Action) -> str:
        return "Accept" if action == YES else "Fight on"

    def perform(self, game: World, action: Action) -> None:
        willing = (*self.willing, self.seat) if action == YES else self.willing
        if action == NO:
            game.note("fights_on", power=self.seat)
        if self.unasked:
            game.push(
                replace(self, seat=self.unasked[0], unasked=self.unasked[1:], willing=willing)
            )
        elif willing:
            game.push(MakePeace(self.offerer, willing))


@dataclass(frozen=True)
class MakePeace(Step[World]):
    name = "make_peace"
    power: str
    others: tuple[str, ...]

    def run(self, game: World) -> None:
        position = game.position
        ended = tuple(pair(self.power, other) for other in self.others)
        position.wars = tuple(war for war in position.wars if war not in ended)
        position.truces += ended
        game.forget(POLITICS)
        game.note("armistice", power=self.power, others=list(self.others))
        for war in ended:
            for power, former in (war, war[::-1]):
                if set(alliance(game, power)).intersection(enemies(game, former)):
                    leave_alliance(game, power)
        evict(game)
