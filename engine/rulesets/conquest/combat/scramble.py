"""Fighters that rise against a raid, for one exchange of fire."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Step
from engine.rulesets.conquest.board.units import Unit, alike, by_type, tag, without
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.combat.engagement import Engagement, Roster, volleys
from engine.rulesets.conquest.combat.fire import Fire, current_battle, powers_of
from engine.rulesets.conquest.combat.muster import defending
from engine.rulesets.conquest.decisions import Cap, CappedMenu, Rule, describe

_ON_THE_GROUND = Rule("scramble", "Only {most} such {item} can still take off.")
_ONE_FOR_EACH = Rule("scramble", "One fighter meets each unescorted bomber, so {most} more may.")


def interception(raid: Engagement, fighters: Roster, value: int) -> Engagement:
    """Escorts and interceptors fire at once, at this value. Raiders only take hits."""

    def aloft(roster: Roster) -> Roster:
        return tuple(
            member._replace(tags_along=False)
            if member.unit.mission == "raid"
            else member._replace(value=value if member.value else 0, dice=1, strikes_first=False)
            for member in roster
        )

    return raid._replace(
        attackers=aloft(raid.attackers), defenders=aloft(fighters), guns_have_fired=True
    )


def interceptors(game: War, raider: str, area: str) -> list[Unit]:
    defenders = game.defenders(raider, area)
    return [unit for unit in defenders if (kind := game.kind(unit)).is_fighter and kind.defence]


def grounded(game: War) -> list[Unit]:
    """The fighters in the raided area that have not taken off."""
    battle = current_battle(game)
    aloft = (member.unit for member in battle.engagement.defenders)
    return list(without(interceptors(game, battle.attacker, battle.area), aloft))


@dataclass(frozen=True)
class SoundAlarm(Step[War]):
    name = "sound_alarm"

    def run(self, game: War) -> None:
        attackers = current_battle(game).engagement.attackers
        choosers = powers_of(grounded(game))
        if choosers and any(member.unit.mission == "raid" for member in attackers):
            game.push(Scramble(choosers[0]))


@dataclass(frozen=True)
class Scramble(CappedMenu):
    """Among allies, the one with the most fighters there chooses for all."""

    name = "scramble"
    rule = Rule("scramble", "Send up fighters from the raided area, or let the raid through.")
    closing = "Send no more"

    def prompt(self, game: War) -> str:
        area = game.board.names[current_battle(game).area]
        return f"Scramble fighters against the raid on {area}."

    def candidates(self, game: War) -> Iterator[Action]:
        for unit, *_ in alike(grounded(game), self.seat):
            yield Action("scramble", unit.type, detail=tag(unit, self.seat))

    def caps(self, game: War, action: Action) -> Iterator[Cap]:
        yield Cap(len(self._named(game, action)), _ON_THE_GROUND)
        raid = current_battle(game).engagement
        if all(member.unit.mission == "raid" for member in raid.attackers):
            yield Cap(len(raid.attackers) - len(raid.defenders), _ONE_FOR_EACH)

    def label(self, game: War, action: Action) -> str:
        return f"Scramble {describe(game, self._named(game, action)[0], self.seat)}"

    def carry_out(self, game: War, action: Action) -> None:
        battle, rising = current_battle(game), self._named(game, action)[: action.count]
        fighters = battle.engagement.defenders + defending(game, battle.area, rising)
        engagement = interception(battle.engagement, fighters, game.options.dogfight_value)
        game.position.battle = battle._replace(engagement=engagement)
        game.note("scramble", power=rising[0].power, units=by_type(rising), area=battle.area)
        game.push(self)

    def run(self, game: War) -> None:
        engagement = current_battle(game).engagement
        if engagement.defenders:
            game.push(*map(Fire, volleys(engagement)))

    def _named(self, game: War, action: Action) -> list[Unit]:
        return [
            unit
            for unit in grounded(game)
            if unit.type == action.item and tag(unit, self.seat) == action.detail
        ]
